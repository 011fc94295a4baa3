import type { SandboxUser } from "./accounts";

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Posts back to its own address: `user` or `deny`, and a `scope` for each box left ticked. */
export function consentPage(provider: string, users: SandboxUser[], scopes: string[]): string {
  const boxes = scopes
    .map(escape)
    .map((s) => `<label><input type="checkbox" name="scope" value="${s}" checked> ${s}</label>`);
  const buttons = users
    .map(({ email }) => escape(email))
    .map((email) => `<button name="user" value="${email}">${email}</button>`);
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sandbox: choose an account</title>
<style>
  body { font: 1rem/1.5 system-ui; max-width: 36rem; margin: 3rem auto; padding: 0 1rem }
  label, button { display: block; margin: .5rem 0; overflow-wrap: anywhere }
  button { font: inherit; width: 100%; padding: .6rem }
</style>
<main>
  <h1>Choose an account</h1>
  <p><strong>This is a sandbox on your machine, not ${provider}.</strong> Its accounts are made up.</p>
  <form method="post">
    <fieldset><legend>Parley asks for</legend>${boxes.join("")}</fieldset>
    ${buttons.join("")}
    <button name="deny" value="yes">Cancel</button>
  </form>
</main>
</html>`;
}
