import type { Echo } from './packet.ts';

const REMEMBERED_SENDS = 64;
const LOSS_WEIGHT = 1 / 48;
/** A longer run of missing frames is an outage, which says nothing about the path once it is back. */
const LONGEST_LOSS_RUN = 12;
/** A program that has just started answers late, so the shortest of the first few round trips is the truest. */
const SETTLING_TRIPS = 4;

/** Measures the round trip and the loss from the counters that frames carry anyway. */
export class Path {
  roundTripMs = 5;
  jitterMs = 2;
  /** Of what we send, as the peer reports it. */
  outboundLoss = 0;
  inboundLoss = 0;
  /** Frames that the peer has sent, heard or not. */
  samples = 0;
  private trips = 0;
  private readonly sentAt: number[] = new Array(REMEMBERED_SENDS).fill(0);
  private lastSent = -1;
  private lastEchoed = -1;
  private newest = -1;
  private newestAt = Number.NEGATIVE_INFINITY;

  sent(counter: number, now: number): void {
    this.lastSent = counter;
    this.sentAt[counter % REMEMBERED_SENDS] = now;
  }

  echo(now: number): Echo {
    return { counter: this.newest, heldMs: now - this.newestAt, loss: this.inboundLoss };
  }

  /** True when no later frame has been heard. */
  heard(counter: number, echo: Echo, now: number): boolean {
    if (counter < this.newest) {
      // Counted as lost when its successor came first.
      this.inboundLoss = Math.max(0, this.inboundLoss - this.lossWeight());
      return false;
    }
    const missing = counter - this.newest - 1;
    if (missing <= LONGEST_LOSS_RUN) for (let i = 0; i < missing; i++) this.countFrame(1);
    this.countFrame(0);
    this.newest = counter;
    this.newestAt = now;
    this.outboundLoss = echo.loss;
    this.timeRoundTrip(echo, now);
    return true;
  }

  private lossWeight(): number {
    return Math.max(LOSS_WEIGHT, 1 / (this.samples + 4));
  }

  private countFrame(lost: 0 | 1): void {
    this.samples++;
    this.inboundLoss += (lost - this.inboundLoss) * this.lossWeight();
  }

  private timeRoundTrip(echo: Echo, now: number): void {
    const age = (this.lastSent - echo.counter) & 0xffff;
    const counter = this.lastSent - age;
    if (age >= REMEMBERED_SENDS || counter <= this.lastEchoed || !Number.isFinite(echo.heldMs)) return;
    this.lastEchoed = counter;
    const sample = Math.max(0, now - (this.sentAt[counter % REMEMBERED_SENDS] ?? now) - echo.heldMs);
    if (this.trips++ >= SETTLING_TRIPS) {
      // A peer that was busy or asleep answers late once. That must not slow the repeats for long.
      const error = Math.min(sample - this.roundTripMs, this.roundTripMs + 10);
      this.jitterMs += (Math.abs(error) - this.jitterMs) / 4;
      this.roundTripMs += error / (error < -this.roundTripMs / 2 ? 3 : 8);
    } else if (this.trips === 1 || sample < this.roundTripMs) {
      this.roundTripMs = sample;
      this.jitterMs = sample / 8;
    }
  }
}
