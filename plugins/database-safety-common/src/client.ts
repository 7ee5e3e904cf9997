import { ResponseError } from '@backstage/errors';
import createFetchClient, {
  type Client,
  type ClientPathsWithMethod,
  type FetchOptions,
  type FetchResponse,
} from 'openapi-fetch';
import type { paths } from './openapi.generated';

type Method = 'get' | 'post' | 'delete';
type Operation<Path extends keyof paths, M extends Method> = NonNullable<paths[Path][M]>;

type Call<M extends Method> = <
  Path extends ClientPathsWithMethod<Client<paths>, M>,
  Options extends FetchOptions<Operation<Path, M>>,
>(
  path: Path,
  options: Options,
) => Promise<
  NonNullable<FetchResponse<Operation<Path, M>, Options, `${string}/${string}`>['data']>
>;

/** Calls any route of openapi.yaml. It gives the answer's body, or throws a `ResponseError`. */
export type DatabaseSafetyClient = { [M in Method]: Call<M> };

export function createClient(apis: {
  discoveryApi: { getBaseUrl(pluginId: string): Promise<string> };
  fetchApi: { fetch(url: string, init: RequestInit): Promise<Response> };
}): DatabaseSafetyClient {
  const client = createFetchClient<paths>({
    async fetch(request) {
      // Backstage's `fetchApi` copies a `Request` and passes on the original, whose body is then spent.
      const response = await apis.fetchApi.fetch(request.url, {
        method: request.method,
        headers: Object.fromEntries(request.headers),
        body: (await request.text()) || undefined,
      });
      if (!response.ok) throw await ResponseError.fromResponse(response);
      return response;
    },
  });
  const call =
    <M extends Method>(method: M): Call<M> =>
    async (path, options) => {
      const baseUrl = `${await apis.discoveryApi.getBaseUrl('database-safety')}/v1`;
      const { data } = await client.request(method, path, { ...options, baseUrl } as never);
      return data as never;
    };
  return { get: call('get'), post: call('post'), delete: call('delete') };
}
