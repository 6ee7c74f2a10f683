export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The file ${path} is missing.`);
  return response.text();
}

export const fetchJson = async <T>(path: string): Promise<T> => JSON.parse(await fetchText(path)) as T;
