#include "server/http/internal.h"

#include "ai/base/alloc.h"
#include "server/text/parse.h"
#include "server/text/safe.h"

const char *exchange_header(const Exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

const char *exchange_query(const Exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_GET_ARGUMENT_KIND, name);
}

bool exchange_fail(Exchange *exchange, unsigned status, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    exchange->status = status;
    exchange->type = JSON_TYPE;
    text_truncate(&exchange->output, 0);
    text_add(&exchange->output, "{\"error\":");
    safe_add_json(&exchange->output, text_string(&message));
    text_add(&exchange->output, "}\n");
    text_free(&message);
    return false;
}

bool exchange_number(Exchange *exchange, const char *name, uint32_t most, uint32_t *number)
{
    const char *written = exchange_query(exchange, name);
    uint64_t value = *number;
    if (written && !parse_unsigned(written, most, &value))
        return exchange_fail(exchange, MHD_HTTP_BAD_REQUEST,
                             "%s should be a whole number up to %u, not '%s'.", name, most,
                             written);
    *number = (uint32_t)value;
    return true;
}

static bool parse_box(const char *written, View *view)
{
    float edges[4];
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        char *end = NULL;
        float value = strtof(written, &end);
        if (end == written || isnan(value) || *end != (i + 1 < COUNT_OF(edges) ? ',' : '\0'))
            return false;
        edges[i] = fmaxf(-MAP_HALF_SIZE, fminf(value, MAP_HALF_SIZE));
        written = end + 1;
    }
    view->least = (Position){.x = fminf(edges[0], edges[2]), .y = fminf(edges[1], edges[3])};
    view->most = (Position){.x = fmaxf(edges[0], edges[2]), .y = fmaxf(edges[1], edges[3])};
    return true;
}

bool exchange_view(Exchange *exchange, View *view)
{
    const char *box = exchange_query(exchange, "box");
    *view = (View){.set = box || exchange_query(exchange, "map")};
    if (!parse_box(box ? box : "-inf,-inf,inf,inf", view))
        return exchange_fail(exchange, MHD_HTTP_BAD_REQUEST, "box should be X0,Y0,X1,Y1, not '%s'.",
                             box);
    return exchange_number(exchange, "map", UINT16_MAX, &view->map);
}

void exchange_hold(Exchange *exchange)
{
    exchange->held = true;
    ARRAY_PUSH(exchange->http->held, exchange);
    MHD_suspend_connection(exchange->connection);
}

void exchange_release(Exchange *exchange)
{
    Http *http = exchange->http;
    ARRAY_DROP(http->held, exchange);
    if (exchange->job)
        exchange->job->done = NULL;
    exchange->job = NULL;
    exchange->held = false;
    http->resumed = true;
    MHD_resume_connection(exchange->connection);
}

static void add_headers(struct MHD_Response *response, const Exchange *exchange)
{
    const char *const headers[][2] = {
        {"Content-Type", exchange->type},
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
         "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
         "require-trusted-types-for 'script'"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Allow", exchange->allow},
        {"WWW-Authenticate", exchange->status == MHD_HTTP_UNAUTHORIZED ? "Bearer" : NULL},
        {"Retry-After", exchange->status == MHD_HTTP_TOO_MANY_REQUESTS ? "1" : NULL},
    };
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        if (headers[i][1])
            MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
}

enum MHD_Result exchange_send(Exchange *exchange)
{
    /* The exchange outlives the response, so the bytes need no copy. */
    struct MHD_Response *response =
        exchange->response
            ? exchange->response
            : MHD_create_response_from_buffer(exchange->output.length, exchange->output.bytes,
                                              MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    add_headers(response, exchange);
    enum MHD_Result result = MHD_queue_response(exchange->connection, exchange->status, response);
    MHD_destroy_response(response);
    return result;
}

void exchange_free(Exchange *exchange)
{
    for (size_t i = 0; i < MOST_ROUTE_WORDS; i++)
        text_free(&exchange->words[i]);
    text_free(&exchange->input);
    text_free(&exchange->output);
    free(exchange);
}
