const TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z/g;

/** Moves every time in a recording, so that the moment it was made becomes `now`. */
export function shiftTimes(recording: string, recordedAt: string, now: Date): string {
  const shift = now.getTime() - Date.parse(recordedAt);
  return recording.replace(TIME, time =>
    new Date(Date.parse(time) + shift).toISOString().replace(/\.\d+Z$/, 'Z'),
  );
}
