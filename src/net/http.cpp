#include "ninefold/net/http.hpp"

#include "capitals.hpp"

#include <fmt/format.h>
#include <http_parser.h>

#include <span>

namespace ninefold::net {
namespace {

/// The whole head is parsed in one call, so each part comes in one piece.
struct Head {
    Request request;
    std::string name;
    bool is_whole = false;

    static Head& of(http_parser* parser) { return *static_cast<Head*>(parser->data); }

    static int take_target(http_parser* parser, const char* at, std::size_t size) {
        const std::string_view target{at, size};
        of(parser).request.path = target.substr(0, target.find('?'));
        return 0;
    }

    static int take_name(http_parser* parser, const char* at, std::size_t size) {
        of(parser).name = in_capitals({at, size});
        return 0;
    }

    static int take_value(http_parser* parser, const char* at, std::size_t size) {
        std::string& value = of(parser).request.headers[of(parser).name];
        value.append(value.empty() ? "" : ",").append(at, size);
        return 0;
    }

    static int finish(http_parser* parser) {
        of(parser).is_whole = true;
        of(parser).request.keeps_alive = http_should_keep_alive(parser) != 0;
        return 0;
    }
};

std::string_view words_for(int status) {
    return http_status_str(static_cast<http_status>(status));
}

} // namespace

std::string_view Request::header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view{} : found->second;
}

ParsedRequest parse_request(std::string_view bytes) {
    constexpr std::string_view blank_line = "\r\n\r\n";
    const std::size_t end = bytes.substr(0, longest_request).find(blank_line);
    const std::size_t size = end == std::string_view::npos ? std::min(bytes.size(), longest_request)
                                                           : end + blank_line.size();
    if (size == 0) {
        return {};
    }

    const http_parser_settings settings{.on_url = Head::take_target,
                                        .on_header_field = Head::take_name,
                                        .on_header_value = Head::take_value,
                                        .on_headers_complete = Head::finish};
    Head head;
    http_parser parser{};
    http_parser_init(&parser, HTTP_REQUEST);
    parser.data = &head;
    const std::span<const char> given{bytes.substr(0, size)};
    http_parser_execute(&parser, &settings, given.data(), given.size());
    if (parser.http_errno != HPE_OK || (head.is_whole && end == std::string_view::npos)) {
        return {.refusal = 400};
    }
    if (!head.is_whole) {
        return {.refusal = size == longest_request ? 431 : 0};
    }

    Request& request = head.request;
    request.method = http_method_str(static_cast<http_method>(parser.method));
    request.upgrades = parser.upgrade != 0;
    if (request.method != "GET" && request.method != "HEAD") {
        return {.refusal = 405};
    }
    if (request.headers.contains("TRANSFER-ENCODING") ||
        request.header("CONTENT-LENGTH").find_first_not_of('0') != std::string_view::npos) {
        return {.refusal = 413};
    }
    return {size, std::move(request)};
}

std::string to_bytes(const Response& response, const Request& request) {
    return fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n"
        "Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n{}\r\n{}",
        response.status, words_for(response.status), response.type, response.body.size(),
        request.keeps_alive ? "keep-alive" : "close", response.more_headers,
        request.method == "HEAD" ? "" : response.body);
}

Response refusal(int status, std::string_view why) {
    return {.status = status,
            .body = fmt::format("{}\n", why.empty() ? words_for(status) : why),
            .more_headers = status == 405 ? "Allow: GET, HEAD\r\n" : ""};
}

} // namespace ninefold::net
