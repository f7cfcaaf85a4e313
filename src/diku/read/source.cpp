#include "ninefold/content/report.hpp"
#include "ninefold/diku/read.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <cerrno>
#include <fstream>
#include <memory>

namespace ninefold::diku {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_source = std::size_t{64} << 20U;
/// Zones come first, since they say which area everything else is in.
constexpr auto circle_folders = spelled("zon", "wld", "mob", "obj", "shp", "trg", "qst");

class Opener {
public:
    Opener(fs::path folder, const std::string& encoding, Report& report)
        : folder_(std::move(folder)), encoding_(encoding), report_(report) {}

    void add(const std::string& name) { files.push_back({name, contents(name)}); }

    /// An index has a name on each line, and ends at a `$`.
    void add_listed(const fs::path& index) {
        const std::string list = contents(index);
        std::string_view rest = list;
        for (int line = 1; !rest.empty(); ++line) {
            const std::size_t end = std::min(rest.find('\n'), rest.size() - 1);
            const std::string_view entry = text::trimmed(rest.substr(0, rest.find('\n')));
            rest.remove_prefix(end + 1);
            if (entry.starts_with('$')) {
                return;
            }
            const std::string name = index.parent_path() / entry;
            if (entry.empty() || entry.starts_with('*') || !listed_.insert(name).second) {
                continue;
            }
            if (std::error_code ignored; fs::is_regular_file(folder_ / name, ignored)) {
                add(name);
            } else {
                report_.broken("a listed file that is not there", {index, line},
                               content::quote(entry));
            }
        }
    }

    void add_circle_folder(const fs::path& part) {
        if (fs::exists(folder_ / part / "index")) {
            add_listed(part / "index");
        } else if (fs::is_directory(folder_ / part)) {
            std::set<std::pair<std::size_t, std::string>> by_number;
            for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / part)) {
                const fs::path& file = entry.path();
                if (file.extension() == "." + part.string()) {
                    by_number.emplace(file.string().size(), part / file.filename());
                }
            }
            for (const auto& [size, name] : by_number) {
                add(name);
            }
        }
    }

    std::vector<SourceFile> files;

private:
    std::string contents(const std::string& name) {
        const fs::path file = folder_ / name;
        const std::size_t size = fs::is_regular_file(file) ? fs::file_size(file) : 0;
        bytes_ += size;
        if (size > content::largest_file || bytes_ > largest_source) {
            throw Refusal(fmt::format("{} is too large: a file may have {} MiB, and a world {} MiB",
                                      file.string(), content::largest_file >> 20U,
                                      largest_source >> 20U));
        }
        std::string bytes(size, '\0');
        if (size == 0 || !std::ifstream(file, std::ios::binary)
                              .read(bytes.data(), static_cast<std::streamsize>(size))) {
            throw Refusal(file.string() + " is empty, or is not a file that can be read");
        }
        std::string decoded = decode(bytes, name);
        if (decoded.starts_with("\uFEFF")) {
            decoded.erase(0, std::string_view("\uFEFF").size());
        }
        std::erase(decoded, '\r');
        return decoded;
    }

    [[nodiscard]] std::string decode(std::string& bytes, const std::string& name) const {
        iconv_t opened = ::iconv_open("UTF-8", encoding_.c_str());
        if (reinterpret_cast<std::intptr_t>(opened) == -1) {
            throw Refusal(fmt::format("{} is not an encoding; `iconv --list` has them all",
                                      content::quote(encoding_)));
        }
        const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);
        std::string decoded(4 * bytes.size(), '\0');
        char* from = bytes.data();
        char* to = decoded.data();
        std::size_t unread = bytes.size();
        std::size_t room = decoded.size();
        ::iconv(converter.get(), &from, &unread, &to, &room);
        decoded.resize(decoded.size() - room);
        if (unread > 0) {
            throw Refusal(
                fmt::format("{}:{}: this is not {} text; if it is a world's file, name its "
                            "encoding, as in --encoding latin1",
                            name, std::ranges::count(decoded, '\n') + 1, encoding_));
        }
        decoded.shrink_to_fit();
        return decoded;
    }

    fs::path folder_;
    const std::string& encoding_;
    Report& report_;
    std::set<std::string> listed_;
    std::size_t bytes_ = 0;
};

} // namespace

Source open_source(const fs::path& path, std::optional<Family> family, const std::string& encoding,
                   Report& report) {
    if (!fs::exists(path)) {
        throw Refusal("there is no " + path.string());
    }
    const bool is_folder = fs::is_directory(path);
    Opener opener(is_folder ? path : path.parent_path(), encoding, report);
    if (family ? family == Family::Circle : fs::is_directory(path / "wld")) {
        if (!fs::is_directory(path / "wld")) {
            throw Refusal(path.string() + " has no wld folder, so it is not a Circle-family world");
        }
        family = Family::Circle;
        for (const std::string_view part : circle_folders) {
            opener.add_circle_folder(part);
        }
    } else if (is_folder && !fs::exists(path / "area.lst")) {
        throw Refusal(path.string() +
                      " is not a world: it has neither a wld folder nor an area.lst");
    } else if (is_folder || path.extension() == ".lst") {
        opener.add_listed(is_folder ? "area.lst" : path.filename());
    } else {
        opener.add(path.filename());
    }
    return {family, std::move(opener.files)};
}

} // namespace ninefold::diku
