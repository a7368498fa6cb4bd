/** Invalid cluster settings or an unusable service. The message is complete and contains no password. */
export class ClusterError extends Error {}

export const SERVICES = {
  PostgreSQL: {
    flag: "--database",
    schemes: ["postgres:", "postgresql:"],
    example: "postgres://user:password@host:5432/name",
  },
  Redis: { flag: "--redis", schemes: ["redis:", "rediss:"], example: "redis://:password@host:6379" },
};
export type Service = keyof typeof SERVICES;

const CAUSES_BY_CODE: Readonly<Record<string, string>> = {
  ECONNREFUSED: "nothing is listening there",
  ENOTFOUND: "that host name was not found",
  EAI_AGAIN: "that host name could not be looked up",
  ETIMEDOUT: "it does not answer",
};
/** The error message of `pg`. */
const MISSING_PASSWORD_PATTERN = /client password must be/;

export function createServiceError(service: Service, url: string, error: unknown): ClusterError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const { host } = new URL(url);
  const cause =
    CAUSES_BY_CODE[code] ??
    (MISSING_PASSWORD_PATTERN.test(message) ? "it asks for a password" : message.replace(/\.$/, ""));
  const name = host ? `${service} at ${host}` : service;
  return new ClusterError(`${name} cannot be used: ${cause}. Check ${SERVICES[service].flag}.`);
}
