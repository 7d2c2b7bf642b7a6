import type { Appointment } from '@tunlo/contracts/auth/events';
import { staffRoles } from '@tunlo/contracts/caller';
import { instant, versioned, wholeNumber } from '@tunlo/contracts/event-fields';
import { sumOf } from '@tunlo/units/money';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';

/** Someone who is staff, or was. The version is their appointment's, and 0 until auth has told of one. */
export const memberSchema = z.object({
  ...versioned,
  /** Null for an accountant and for support too, who let nothing out. */
  role: z.enum(staffRoles).nullable(),
  approved: z.boolean(),
  /** Who appointed them, and who appointed those, while no other operator has approved. They may all be one person. */
  sponsorIds: z.array(z.string()),
  /** When someone else ended their time as an operator. */
  oustedAt: instant.nullable(),
  ownBoundKobo: wholeNumber.nullable(),
  /** What they have let out, by the minute, oldest first. It outlives a removal. */
  used: z.array(z.object({ at: instant, amountKobo: wholeNumber })),
});
export type Member = z.infer<typeof memberSchema>;

export function newMember(id: string): Member {
  const standing = { role: null, approved: false, sponsorIds: [], oustedAt: null, ownBoundKobo: null };
  return { id, version: 0, ...standing, used: [] };
}

export function memberIn(staff: readonly Member[], id: string): Member {
  return staff.find((member) => member.id === id) ?? newMember(id);
}

export const isWithinADay = (at: Instant, now: Instant): boolean => now < addMs(at, DAY_MS);

export const isApprover = ({ role, approved }: Member): boolean => role === 'operator' && approved;

/** One who was removed counts for a day more, or removing the others would be a way round them. */
export function hasColleague(id: string, staff: readonly Member[], now: Instant): boolean {
  const counts = (member: Member): boolean =>
    isApprover(member) || (member.oustedAt !== null && isWithinADay(member.oustedAt, now));
  return staff.some((member) => member.id !== id && counts(member));
}

/** Null is no bound. */
export function boundKobo({ approved, ownBoundKobo }: Member, settingKobo: number | null): number | null {
  if (settingKobo === null) return ownBoundKobo;
  return approved ? (ownBoundKobo ?? settingKobo) : 0;
}

const lastDay = ({ used }: Member, now: Instant): Member['used'] =>
  used.filter(({ at }) => isWithinADay(at, now));

export function usedKobo(member: Member, now: Instant): number {
  return sumOf(lastDay(member, now), ({ amountKobo }) => amountKobo);
}

const minuteOf = (at: Instant): string => at.slice(0, 'yyyy-mm-ddThh:mm'.length);

export function withUse(member: Member, amountKobo: number, now: Instant): Member {
  const used = lastDay(member, now);
  const thisMinute = used.filter(({ at }) => minuteOf(at) === minuteOf(now));
  const latest = { at: now, amountKobo: amountKobo + sumOf(thisMinute, (use) => use.amountKobo) };
  return { ...member, used: [...used.filter((use) => !thisMinute.includes(use)), latest] };
}

export const isRemoval = ({ role, office }: Appointment): boolean => !role && !office;

function needsApproval({ id, role, byId }: Appointment, staff: readonly Member[], now: Instant): boolean {
  const isDemotion = role !== 'operator' && isApprover(memberIn(staff, id));
  if (byId === null || isDemotion) return false;
  return !isApprover(memberIn(staff, byId)) || hasColleague(byId, staff, now);
}

/** A member as an appointment or a removal leaves them. Where no bound is set, none needs approval. */
export function appointed(
  appointment: Appointment,
  staff: readonly Member[],
  settingKobo: number | null,
  now: Instant,
): Member {
  const { id, version, role, byId } = appointment;
  const isStaff = !isRemoval(appointment);
  const before = memberIn(staff, id);
  const approved = isStaff && (settingKobo === null || !needsApproval(appointment, staff, now));
  const sponsors = isStaff && byId !== null ? [byId, ...memberIn(staff, byId).sponsorIds] : [];
  const sponsorIds = approved ? [] : [...new Set([...before.sponsorIds, ...sponsors])];
  // A lowered bound stays, or a change of role would be a way to shed it.
  const isLowered = (before.ownBoundKobo ?? Infinity) < (settingKobo ?? Infinity);
  const ownBoundKobo = isLowered ? before.ownBoundKobo : null;
  const after = { ...before, version, role, approved, sponsorIds, ownBoundKobo };
  const isOusted = isApprover(before) && !isApprover(after) && byId !== null && byId !== id;
  return isOusted ? { ...after, oustedAt: now } : after;
}
