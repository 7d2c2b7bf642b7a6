// Loaded into each of a stack's processes before its own code, to move its calendar by CLOCK_OFFSET_MS.
const offsetMs = Number(process.env.CLOCK_OFFSET_MS);
const realNow = Date.now;

Date.now = () => realNow() + offsetMs;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, newTarget) =>
    Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], newTarget),
});
Date.prototype.constructor = Date;
