import type { Request } from "express";
import { ApiError, createUnauthorizedError } from "../api-error";
import type { LinkStore, MemberLink, TeacherLink } from "../storage/projects/link-store";

type AuthorizedRequest = Pick<Request, "headers">;

/** Resolves a request's bearer secret. Each method throws an `ApiError` unless the secret has that right. */
export class Authenticator {
  constructor(private readonly links: LinkStore) {}

  /** A member of a project, or a student. */
  async requireMember(request: AuthorizedRequest): Promise<MemberLink> {
    const secret = getSecret(request);
    return (await this.links.findMember(secret)) ?? this.refuse(secret, "a member's own link");
  }

  async requireCreator(request: AuthorizedRequest): Promise<MemberLink> {
    const member = await this.requireMember(request);
    if (!member.isCreator) throw new ApiError("forbidden", "Only the project's creator can do this.");
    return member;
  }

  async requireTeacher(request: AuthorizedRequest): Promise<TeacherLink> {
    const secret = getSecret(request);
    return (await this.links.findTeacher(secret)) ?? this.refuse(secret, "the teacher's link");
  }

  async requireInvitation(request: AuthorizedRequest): Promise<{ projectId: string }> {
    const secret = getSecret(request);
    return {
      projectId:
        (await this.links.findInvitation(secret)) ?? (await this.refuse(secret, "an invitation link")),
    };
  }

  private async refuse(secret: string, expectedLink: string): Promise<never> {
    const { links } = this;
    const otherLink =
      (await links.findMember(secret)) ??
      (await links.findTeacher(secret)) ??
      (await links.findInvitation(secret));
    throw otherLink ? new ApiError("forbidden", `This needs ${expectedLink}.`) : createUnauthorizedError();
  }
}

function getSecret({ headers }: AuthorizedRequest): string {
  return /^Bearer (.*)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}
