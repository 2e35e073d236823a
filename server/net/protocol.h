/* What `npcsim console` and the server say to each other beyond plain lines. The client sends
   ATTACH first; from then on the server adds lines that start with MARK, which no text can hold. */
#pragma once

#define PROTOCOL_PASSWORD_PROMPT "Password:"
#define PROTOCOL_ATTACH "attach"
#define PROTOCOL_MARK "\x1e"
#define PROTOCOL_OK PROTOCOL_MARK "ok"            /* Ends a reply. */
#define PROTOCOL_REFUSED PROTOCOL_MARK "refused"  /* Ends a reply. */
#define PROTOCOL_BYE PROTOCOL_MARK "bye"          /* The server closes on purpose. */
#define PROTOCOL_COMMAND PROTOCOL_MARK "command " /* Followed by a command's name, to complete. */

/* From any client, as Ctrl-C: ends a .wait and drops the lines that queue behind it. */
#define PROTOCOL_INTERRUPT '\x03'
