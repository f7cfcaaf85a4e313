// The bodies of the GMCP messages that the page reads. docs/gmcp.md explains them.

export interface Thing {
  kind: string;
  name: string;
  word: string;
  commands: string[];
  slot?: string;
}

export interface Telegraph {
  shape: string;
  spots: string[];
  lands_at: number;
  rounds: number;
  poise: number;
  maxpoise: number;
  in_path: boolean;
  guard?: string;
}

export interface Fighter {
  id: number;
  name: string;
  word: string;
  side: "you" | "ally" | "enemy" | "other";
  spot: string;
  hppct: number;
  target?: number;
  guards?: string[];
  aim?: string;
  charge?: string;
  soft?: string;
  open?: boolean;
  helpless?: boolean;
  telegraph?: Telegraph;
}

export interface Question {
  asks: string;
  secret: boolean;
  name?: string;
  choices?: { name: string; description: string }[];
}

export interface Room {
  num: number;
  name: string;
  area: string;
  environment: string;
  exits: Record<string, number>;
  details: string[];
}

export interface Messages {
  "Core.Ping": undefined;
  "Char.Vitals": {
    hp: number;
    maxhp: number;
    mp: number;
    maxmp: number;
    mv: number;
    maxmv: number;
    xp?: number;
    maxxp?: number;
    adrenaline: number;
    resources?: { name: string; now: number; max: number }[];
    enemy?: string;
    enemypct?: number;
  };
  "Char.Status": { name: string; level: number; class: string; gold: number; fighting: boolean };
  "Char.Effects": {
    effects: { name: string; harmful: boolean; stacks: number; ms_left?: number }[];
  };
  "Char.Party": { members: { name: string; hp: number; maxhp: number }[] };
  "Room.Info": Room;
  "Comm.Channel.Text": { channel: string; talker: string; text: string };
  "View.Game": {
    name: string;
    words: Record<string, string>;
    commands: string[];
    aims: Record<string, string>;
  };
  "View.Prompt": Question;
  "View.Room": { things: Thing[] };
  "View.Items": { carried: Thing[]; worn: Thing[] };
  "View.Company": {
    mail: { from: string; read: boolean; parcel: boolean }[];
    news: boolean;
    friends: { name: string; playing: boolean }[];
    banked_coins: number;
    banked_items: number;
    trade?: { name: string; offer: string; accepted: boolean }[];
  };
  "View.Quests": { quests: { name: string; next: string }[] };
  "View.Abilities": {
    now: number;
    abilities: {
      name: string;
      command: string;
      cost: string;
      cooldown_ms: number;
      ready_at: number;
    }[];
  };
  "View.Fight": { now: number; fighters: Fighter[]; round_ms?: number; round_at?: number };
}

/** What the link itself has to tell. */
export interface Events extends Messages {
  text: string;
  typed: string;
  opened: undefined;
  closed: undefined;
}
