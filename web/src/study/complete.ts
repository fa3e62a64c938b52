/** Picks, from the library's words, those that can go on from what has been typed. */
import type { Offer, QuestionOffers } from "../engine/protocol.ts";

export interface Completion {
  /** Where the term that is being typed starts. An offer takes its place. */
  start: number;
  offers: Offer[];
}

const WITHIN_A_FILTER: Offer[] = [
  { text: "&", meaning: "and this too" },
  { text: ",", meaning: "or else this" },
];
const BETWEEN_CLAUSES: Offer[] = [
  { text: "and", meaning: "another clause must hold too" },
  { text: "or", meaning: "another clause may hold instead" },
];

/** `before` is the text up to the caret. */
export function completeFilter(before: string, terms: Offer[], joins = WITHIN_A_FILTER): Completion {
  const typed = /[^,&!(:]*$/.exec(before)?.[0].trimStart() ?? "";
  const start = before.length - typed.length;
  if (before.lastIndexOf("[") > before.lastIndexOf("]")) return { start, offers: [] };
  const whole = plain(typed);
  const isWhole = /[\])] +$/.test(before) || terms.some(({ text }) => `${plain(text)} ` === whole);
  if (!isWhole) return { start, offers: matching(typed, terms) };
  const longer = terms.filter(({ text }) => plain(text).startsWith(whole));
  const rests = longer.map((offer) => ({ ...offer, text: offer.text.slice(whole.length) }));
  return { start: before.length, offers: [...rests, ...joins] };
}

export function completeQuestion(before: string, { who, player, board }: QuestionOffers): Completion {
  const clause = before.split(/\b(?:and|or)\s(?!\s*better)/i).at(-1) ?? "";
  const colon = clause.indexOf(":");
  if (colon >= 0) {
    const terms = /board/i.test(clause.slice(0, colon)) ? board : player;
    return completeFilter(before, terms, [...WITHIN_A_FILTER, ...BETWEEN_CLAUSES]);
  }
  const typed = clause.replace(/^[\s(]+/, "");
  const start = before.length - typed.length;
  const offers = [...matching(typed, who), ...orBetter(before.slice(0, start), typed, [...player, ...board])];
  if (offers.length || !typed) return { start, offers };
  // It may be a term that lacks its subject.
  const of = (subject: Offer | undefined, terms: Offer[]) =>
    subject ? matching(typed, terms, true).map((term) => ({ ...term, text: `${subject.text} ${term.text}` })) : [];
  return {
    start,
    offers: [
      ...of(who[0], player),
      ...of(
        who.find(({ text }) => text === "board:"),
        board,
      ),
    ],
  };
}

/** Offers "better" after "or", if the term before that takes a plus. */
function orBetter(before: string, typed: string, terms: Offer[]): Offer[] {
  const term = /([^,&!(:]*)\sor\s+$/i.exec(before)?.[1]?.trim();
  const plus = term && terms.find(({ text }) => plain(text) === `${plain(term)}+`);
  return plus ? matching(typed, [{ ...plus, text: "better" }]) : [];
}

/** The text with the offer in place of the term at the caret, and where the caret then is. */
export function accept(value: string, caret: number, start: number, { text }: Offer): [string, number] {
  const head = value.slice(0, start);
  const spaced = text === "," ? head.trimEnd() : head.replace(/[:,&]$/, "$& ");
  const needsMore = /(?:[:,&]|^and|^or)$/.test(text);
  const tail = value.slice(caret).replace(text.endsWith(":") ? /^[\w+]*:? */ : /^[\w+]*/, "");
  const written = `${spaced}${text}${needsMore && !tail.startsWith(" ") ? " " : ""}`;
  return [written + tail, written.length];
}

/** Those that go on from what was typed, and then those with a later word, other than a street, that does. */
function matching(typed: string, offers: Offer[], evenIfWhole = false): Offer[] {
  const wanted = plain(typed);
  const starts = ({ text }: Offer) => plain(text).startsWith(wanted);
  const hasWord = ({ text }: Offer) => text.replace(/ on .*/, "").includes(` ${wanted}`);
  return [
    ...offers.filter((offer) => starts(offer) && (evenIfWhole || plain(offer.text) !== wanted)),
    ...offers.filter((offer) => !starts(offer) && hasWord(offer)),
  ];
}

/** The library takes any letter case, and spaces, hyphens and underscores alike. */
function plain(text: string): string {
  return text.toLowerCase().replace(/[\s_-]+/g, " ");
}
