#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ninefold::net {

inline constexpr std::size_t longest_request = 8192;

struct Request {
    std::string method;
    /// Without any query.
    std::string path;
    /// By name, in capitals. The values of a repeated header are joined by commas.
    std::map<std::string, std::string, std::less<>> headers;
    bool upgrades = false;
    bool keeps_alive = false;

    /// Empty when there is none.
    [[nodiscard]] std::string_view header(std::string_view name) const;
};

struct Response {
    int status = 200;
    std::string type = "text/plain; charset=utf-8";
    std::string body;
    /// Each ends with CR LF.
    std::string more_headers;
};

struct ParsedRequest {
    /// How many bytes it took; 0 while there is more to come.
    std::size_t size = 0;
    Request request;
    /// The status that refuses it, or 0.
    int refusal = 0;
};

/// Reads the request at the start of `bytes`. Only GET and HEAD are taken, with no body.
[[nodiscard]] ParsedRequest parse_request(std::string_view bytes);

[[nodiscard]] std::string to_bytes(const Response& response, const Request& request);

/// A refusal whose body says why; by default, in the status's own words.
[[nodiscard]] Response refusal(int status, std::string_view why = {});

} // namespace ninefold::net
