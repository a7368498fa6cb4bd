/** An error in the user's input. It is printed as one message, with no stack trace. */
export class UserError extends Error {}
