/** A failure that the operator can fix. It is printed as one line, with no stack trace. */
export class CliError extends Error {}
