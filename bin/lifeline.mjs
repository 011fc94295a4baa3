// Loaded first into each supervised process, which must not outlive a supervisor that was killed.
const GRACE_MS = 10_000;

function stop() {
  setTimeout(() => process.kill(process.pid, "SIGKILL"), GRACE_MS).unref();
  process.kill(process.pid, "SIGTERM");
}

if (process.send) {
  if (!process.connected) stop();
  process.once("disconnect", stop);
  process.channel?.unref();
}

// What this process forks in turn (`next dev` does) has a channel for its own purposes.
process.execArgv.splice(process.execArgv.indexOf(import.meta.url) - 1, 2);
