// Questions about a view, and how a patch changes it.

/** @import { Patch, People, PeopleChange, Seat, View } from "../../protocol.js" */

/** As many as the server's view holds. */
const CHAT_LINES = 500;

/** Of these, a patch has only the rows that changed. */
const LISTS = new Set(["rows", "openers", "pupils", "members", "boards", "wall"]);

/** @param {View | undefined} view */
export function contestOf(view) {
  return view && "contest" in view ? view.contest : null;
}

/** @param {View | undefined} view */
export function isInGame(view) {
  const contest = contestOf(view);
  return contest !== null && contest.stage !== "over";
}

/**
 * Who holds each place of a side, in order. Only pair Go has more than one.
 * @param {Seat} seat
 */
export function placesOf({ person, team }) {
  return team?.places ?? [person];
}

/**
 * Everyone who has a place, once for each, with their side.
 * @param {View | undefined} view
 */
export function seatedPlayers(view) {
  const players = [];
  for (const seat of contestOf(view)?.seats ?? []) {
    for (const person of placesOf(seat)) {
      if (person) players.push({ ...person, color: seat.color, engine: seat.engine });
    }
  }
  return players;
}

/**
 * Whether this person is an organiser who has stepped into a club's game.
 * @param {View | undefined} view
 */
export function isArbiter(view) {
  return view?.actions.some(({ command }) => command.type === "declare") ?? false;
}

/** @param {View | undefined} view */
export function hasFreePlace(view) {
  return contestOf(view)?.seats.some((seat) => placesOf(seat).includes(null)) ?? false;
}

/** @param {View | undefined} view */
export function isSeated(view) {
  return seatedPlayers(view).some(({ id }) => id === view?.you.id);
}

/**
 * Another person with a seat, if this one has a seat.
 * @param {View | undefined} view
 */
export function opponentOf(view) {
  if (!isSeated(view)) return undefined;
  return seatedPlayers(view).find(({ id, engine }) => !engine && id !== view?.you.id);
}

/**
 * The other people who have a seat and are not here, each once.
 * @param {View | undefined} view
 */
export function absentPlayers(view) {
  const here = new Set([view?.you.id, ...(view?.people.players ?? []).map(({ id }) => id)]);
  const absent = [];
  for (const player of seatedPlayers(view)) {
    if (player.engine || here.has(player.id)) continue;
    absent.push(player);
    here.add(player.id);
  }
  return absent;
}

/** @param {View} view */
export function hasOthers({ people }) {
  return people.players.length + people.watchers > 1;
}

/**
 * Which of the room's games the view is of, if the room has games.
 * @param {View | undefined} view
 */
export function gameNumber(view) {
  if (view && "field" in view) return view.field.number;
  return contestOf(view)?.number;
}

/**
 * A new view. Parts that did not change stay the same objects, which is how drawing skips them.
 * @template {View} V
 * @param {V} view
 * @param {Patch} patch
 * @returns {V}
 */
export function applyPatch(view, { chat, people_change, ...parts }) {
  /** @type {Record<string, unknown>} */
  const changed = {};
  for (const [name, part] of Object.entries(parts)) {
    // The message that carries a patch has fields of its own, such as `seq`.
    if (!(name in view)) continue;
    const isList = LISTS.has(name) && Array.isArray(part);
    const old = /** @type {unknown[]} */ (Reflect.get(view, name));
    changed[name] = isList ? withRows(old, /** @type {[number, unknown][]} */ (part)) : part;
  }
  if (chat) changed.chat = [...view.chat, ...chat].slice(-CHAT_LINES);
  if (people_change) changed.people = withChange(view.people, people_change);
  return { ...view, ...changed };
}

/**
 * @param {People} old
 * @param {PeopleChange} change
 * @returns {People}
 */
function withChange(old, { removed, added, watchers }) {
  const players = old.players.filter(({ id }) => !removed.includes(id));
  for (const [index, person] of added) players.splice(index, 0, person);
  return { players, watchers };
}

/**
 * @template Row
 * @param {Row[]} old
 * @param {[number, Row][]} changes
 */
function withRows(old, changes) {
  const rows = [...old];
  for (const [index, row] of changes) rows[index] = row;
  return rows;
}
