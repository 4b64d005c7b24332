import { useMemo } from 'preact/hooks';
import { LeaguesApi } from '../../online/leagues-api.ts';
import { useServices } from '../../ui/services.ts';

export function useLeaguesApi(): LeaguesApi {
  const services = useServices();
  return useMemo(() => new LeaguesApi(services), []);
}
