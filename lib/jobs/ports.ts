import type { Read } from "@/lib/meeting/deciders/report-reads";
import type { SendOutcome } from "@/lib/meeting/deciders/report-send";
import type { EffectOf } from "@/lib/meeting/effects";
import type { Decider } from "@/lib/meeting/step";
import type { CalendarWriter } from "@/lib/providers/calendar/types";
import type { VideoService } from "@/lib/providers/video/types";

/** Everything outside that a worker touches. The simulation supplies its own. */
export interface Ports {
  /** Runs a command as the system. */
  run<Input extends { meetingId: string }, Result>(
    decider: Decider<Input, Result>,
    input: Input,
  ): Promise<Result>;
  readCalendars(effect: EffectOf<"read_calendars">): Promise<Read[]>;
  send(effect: EffectOf<"send_mail">): Promise<SendOutcome>;
  /** Throws if the sent folder cannot be searched. */
  findSent(effect: EffectOf<"find_sent">): Promise<SendOutcome>;
  calendar(calendarId: string, hostId: string): Promise<CalendarWriter>;
  video(): Promise<VideoService>;
}
