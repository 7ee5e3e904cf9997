import { type TranslationFunction, useTranslationRef } from '@backstage/frontend-plugin-api';
import { databaseSafetyTranslationRef } from '../translation';

export function useMessages(): TranslationFunction<typeof databaseSafetyTranslationRef.T> {
  return useTranslationRef(databaseSafetyTranslationRef).t;
}
