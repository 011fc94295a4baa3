/** Hands an adapter a live OAuth access token. Storing and refreshing it is the caller's job. */
export interface TokenSource {
  /**
   * Pass the token that the provider just refused to get a newer one.
   * Throws `DeadGrantError` once the owner must connect again.
   */
  accessToken(refused?: string): Promise<string>;
}

export class DeadGrantError extends Error {
  constructor() {
    super("The grant was revoked or has lapsed.");
  }
}
