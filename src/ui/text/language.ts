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
