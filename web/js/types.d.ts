/** What the loader hands to app/internal/browser. */
interface Host {
  /** Null where the browser blocks it. */
  local: Storage | null;
  session: Storage | null;
  second: SecondHome;
  /** The keys that start with the prefix, a line each. */
  keys(storage: Storage, prefix: string): string;
  /** This frame's place among its page's frames. */
  framePlace: string;
  /** English is first. */
  languages: Language[];
  chooseLanguage(tag: string): Promise<void>;
  languageTrouble?: LanguageTrouble;
  useLanguage(tag: string, catalogue: string): void;
  language?: Locale & { tag: string; rightToLeft: boolean; messages: Record<string, string[] | undefined> };
  /** Set by Go; called when the language has changed. */
  onLanguage?: () => void;
  tellParent(message: object): void;
  startWorker(): Worker;
  ownFile(name: string): Promise<ArrayBuffer>;
  /** Present while a new version waits. */
  acceptUpdate?: () => void;
  /** Present while the browser offers to install the app. */
  install?: () => void;
  /** Called by Go as each drawing ends. */
  drawn?: () => void;
  /** Set by Go: a change is waiting to be drawn. */
  stale?: boolean;
  /** Set by Go; called when acceptUpdate or install changes. */
  onOffer?: () => void;
}

interface Language {
  tag: string;
  name: string;
  /** English has none. */
  file?: string;
}

/** See LanguageTrouble in app/internal/browser. */
type LanguageTrouble = "" | "late" | "failed" | "outdated";

/** See SecondHome in app/internal/store. */
interface SecondHome {
  /** Brings a message when another tab has written, and local storage could not tell of it. */
  otherTabs: BroadcastChannel;
  /** Every record's name and then its text. */
  read(): Promise<string[]>;
  /** The writes of one task share a transaction, and are given the same promise. */
  write(drop: string[], name: string, text: string): Promise<void>;
}

/** See Locale in app/internal/text. */
interface Locale {
  pluralForm(n: number): number;
  number(value: number, places: number, style: "decimal" | "percent"): string;
  list(items: string[]): string;
  date(year: number, month: number, day: number, style: string): string;
  compare(a: string, b: string): number;
  /** From a list of names to their places in order, both as JSON. */
  order(names: string): string;
}

interface InstallPrompt extends Event {
  prompt(): Promise<void>;
}

interface Window {
  diceDollars: Host;
  /** Begun by early.js, and taken over by the loader. */
  earlyProgram?: Promise<WebAssembly.Module | undefined>;
  earlyDownload?: { name: string; response: Promise<Response> };
}
