#include "web_page.hpp"

#include "ninefold/content/built_in.hpp"

#include <algorithm>

namespace ninefold::app {
namespace {

/// The page can load and reach nothing but its own site, and no text can become markup or script.
constexpr std::string_view page_headers =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'\r\n"
    "Referrer-Policy: no-referrer\r\n";

std::string type_of(std::string_view name) {
    if (name.ends_with(".html")) {
        return "text/html; charset=utf-8";
    }
    if (name.ends_with(".css")) {
        return "text/css; charset=utf-8";
    }
    return name.ends_with(".svg") ? "image/svg+xml" : "text/javascript; charset=utf-8";
}

} // namespace

net::Response page_file(std::string_view path) {
    const std::vector<content::BuiltInFile> files = content::built_in_page();
    const auto found = std::ranges::find_if(files, [&](const content::BuiltInFile& file) {
        return path == "/" + std::string(file.name) || (path == "/" && file.name == "index.html");
    });
    if (found == files.end()) {
        return net::refusal(404);
    }
    return {.type = type_of(found->name),
            .body = std::string(found->text),
            .more_headers = std::string(page_headers)};
}

} // namespace ninefold::app
