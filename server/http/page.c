/* The viewer's files. */
#include "server/http/internal.h"

#include "ai/base/alloc.h"
#include "server/view/web_files.h"

static void send_file(Exchange *exchange, const char *name)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const EmbeddedFile *file = web_file(name);
    for (size_t i = 0; file && i < COUNT_OF(types); i++) {
        if (strcmp(strrchr(name, '.'), types[i][0]) == 0) {
            exchange->type = types[i][1];
            text_add_bytes(&exchange->output, file->text, file->length);
            return;
        }
    }
    exchange_fail(exchange, MHD_HTTP_NOT_FOUND, "The page has no file '%s'.", name);
}

void route_page(Exchange *exchange)
{
    send_file(exchange, "index.html");
}

void route_asset(Exchange *exchange)
{
    send_file(exchange, text_string(&exchange->words[0]));
}
