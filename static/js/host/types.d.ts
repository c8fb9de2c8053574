// What the host's pages store, and what their own routes answer.

/** Only a set that was saved with its party's switch has `drinks`. Its round length is then exact, even 0. */
type SavedSet = RuleSet & { drinks?: boolean };

/** A party's settings as a browser keeps them, lines and all. */
type Settings = Omit<SettingsView, "rules" | "lines"> & { rules: RuleSet };

type LineKind = Exclude<keyof OwnLines, "replace">;
