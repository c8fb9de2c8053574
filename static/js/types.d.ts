// The shapes that the server sends. docs/protocol.md describes them.

type Table = "digital" | "tracked" | "moments";
type Tone = "sips" | "finish" | "water" | "dare";

interface Command {
  type: string;
  card?: string;
  color?: string;
  target?: string;
  [field: string]: unknown;
}

interface Answer {
  ok: boolean;
  reason?: string;
  message?: string;
  merged?: number;
  answers?: { question: string; lines: string[]; cards?: Record<string, string> }[];
}

interface Seat {
  id: string;
  name: string;
  cards: number | null;
  wins: number;
  look: number;
  kind?: "phoneless" | "bot";
  away?: boolean;
  host?: boolean;
  out?: boolean;
  sitting_out?: boolean;
  stand_in?: boolean;
  uno?: boolean;
}

interface Callout {
  tone: Tone;
  who: string;
  amount: string;
  why: string;
  words: string;
}

interface Line {
  number: number;
  revision: number;
  kind: string;
  text: string;
  seat?: string;
  seats?: string[];
  card?: string;
  count?: number;
  callout?: Callout;
  undid?: number;
  by?: string;
}

interface DrinkingRule {
  when: string;
  who: string;
  card?: string;
  sips?: number;
  per_card?: boolean;
  finish?: boolean;
  text?: string;
  on?: boolean;
}

type RuleValue = string | number | boolean;

interface RuleSet {
  name: string;
  house_rules: Record<string, RuleValue>;
  drinking_rules: DrinkingRule[];
}

interface Settings {
  rules: RuleSet;
  table: Table;
  pace: string;
  drinks: boolean;
}

interface Recap {
  title: string;
  leaders: string[];
  awards: { title: string; seat: string; who: string; detail: string }[];
  hand_sizes: Record<string, (number | null)[]>;
}

interface Timer {
  seconds: number;
  left: number;
}

interface You {
  seat: string;
  hand: string[];
  sips: number;
  moves: Command[];
  step: number;
  finishes?: number;
  passed_sips?: number;
  own_pace?: string;
  rules_price?: string;
  drink?: { revision: number; tone: Tone; amount: string; why: string; words: string; passed: boolean };
  shown?: { seat: string; cards: string[]; bluffed: boolean };
}

interface Host {
  settings: Settings;
  drinking_rules: { id: number; label: string; sentence: string; caveat: string | null }[];
  claims: { number: number; wants: string }[];
  own_paces: Record<string, string>;
}

interface View {
  version: string;
  revision: number;
  phase: "lobby" | "playing" | "round_over";
  table: Table;
  round: number;
  turn: string | null;
  winner: string | null;
  top: string | null;
  color: string | null;
  direction: string | null;
  pending: number | null;
  seats: Seat[];
  rules: {
    name: string;
    house: string[];
    next_round: string[];
    drinking: [string, string][];
    drinks: boolean;
    pace: string;
    hints: boolean;
    wilds: string[];
    buttons: { label: string; moment: string; rule?: number }[];
  };
  feed: Line[];
  accused?: string;
  paused?: boolean;
  locked?: boolean;
  night_over?: boolean;
  turn_timer?: Timer;
  round_timer?: Timer;
  ending?: { ask: boolean; winner: string | null; most_cards: string[] };
  recap?: Recap;
  you?: You;
  host?: Host;
  claim?: { number: number; wants: string };
  picks?: { number: number; seat: string; amount: string; targets: string[] }[];
  reports?: { number: number; text: string; by: string; may_undo: boolean }[];
}

type ViewAsHost = View & { host: Host };

interface Choice {
  key: string;
  label: string;
  help: string;
}

interface HouseRule extends Choice {
  group: string;
  values: [RuleValue, string][];
  digital_only: boolean;
}

interface Catalog {
  colors: Record<string, { label: string; inline: string }>;
  groups: [string, string][];
  kinds: { face: string; label: string; glyph: string; wild: boolean }[];
  cards: Record<string, { color: string | null; face: string; label: string }>;
  tables: (Choice & { holds_cards: boolean; counts_cards: boolean })[];
  presets: (Choice & { rule_set: RuleSet })[];
  paces: Choice[];
  house_rules: HouseRule[];
  triggers: { key: string; phrase: string; per_card: boolean }[];
  who: [string, string][];
  card_filters: [string, string][];
  limits: {
    seats: number;
    name: number;
    sips: number;
    rules: number;
    text: number;
    set_name: number;
    bytes: number;
  };
}

interface Forecast {
  players: number;
  minutes_per_round: number;
  sips_per_hour: number;
  finishes_per_hour: number;
  beers_per_hour: number;
  water_share: number;
  suggestion: string | null;
  rules_to_switch_off: number[];
  assumptions: string;
}

// What lib/dom.js draws.

interface Drawing {
  tag: string;
  identity: string;
  props: Record<string, any>;
  children: (Drawing | string)[];
}

type Content = Drawing | string | number | false | null | undefined | Content[];

interface Window {
  webkitAudioContext?: typeof AudioContext;
}
