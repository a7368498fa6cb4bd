import { TokenBucket } from "limiter";

/** Token bucket of capacity `size`, refilled over `refillMs`. It starts full and uses no timer. */
export class RateLimiter {
  private readonly bucket: TokenBucket;

  constructor(size: number, refillMs: number) {
    this.bucket = new TokenBucket({ bucketSize: size, tokensPerInterval: size, interval: refillMs });
    this.bucket.content = size;
  }

  /** The time until a token is available, or 0 if one is available now. */
  get waitMs(): number {
    return this.getWaitMs(1);
  }

  /** The time until `count` tokens are available. */
  getWaitMs(count: number): number {
    return this.bucket.getWaitTime(count);
  }

  /** Consumes `count` tokens if available, and returns whether it did. */
  tryConsume(count = 1): boolean {
    return this.bucket.tryRemoveTokens(count);
  }
}
