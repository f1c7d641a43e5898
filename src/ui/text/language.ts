export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

let current: Language = 'en';

export function setLanguage(language: Language): void {
  current = language;
}

export function currentLanguage(): Language {
  return current;
}

/**
 * One area's wording. The Chinese must have the shape of the English, so a missing translation is a type error.
 * Call the result each time the words are needed, since the language can change.
 */
export function translations<Text>(en: Text, zh: NoInfer<Text>): () => Text {
  return () => (current === 'zh' ? zh : en);
}

/** The language for a choice, where `auto` follows the locale. */
export function chooseLanguage(choice: Language | 'auto'): Language {
  if (choice !== 'auto') return choice;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these. Elsewhere Intl would only read them again, and is slow to start.
  const system = (): string => (process.platform === 'linux' ? '' : Intl.DateTimeFormat().resolvedOptions().locale);
  return /^zh/i.test(LC_ALL || LC_MESSAGES || LANG || system()) ? 'zh' : 'en';
}
