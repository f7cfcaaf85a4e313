#include "subcommands.hpp"

#include "ninefold/content/load.hpp"
#include "ninefold/content/names.hpp"
#include "ninefold/sim/walkthrough.hpp"
#include "ninefold/text/suggest.hpp"
#include "ninefold/view/json_object.hpp"

#include <fmt/core.h>

namespace ninefold::app {
namespace {

using content::Walkthrough;

/// An id may leave out its area, and an area's id stands for all that it has.
std::vector<const Walkthrough*> choose_walkthroughs(const content::Catalogue& data,
                                                    const std::vector<std::string>& ids) {
    std::vector<const Walkthrough*> chosen;
    std::vector<std::string> unmatched = ids;
    std::vector<std::string_view> known;
    for (const Walkthrough& walkthrough : data.walkthroughs) {
        const std::string_view own = data.spelling(walkthrough.id);
        const auto names_it = [&](const std::string& typed) {
            const std::string id = content::folded_id(typed);
            return id == own || id == content::local_part(own) || own.starts_with(id + ':');
        };
        if (ids.empty() || std::ranges::any_of(ids, names_it)) {
            chosen.push_back(&walkthrough);
        }
        std::erase_if(unmatched, names_it);
        known.insert(known.end(), {own, content::local_part(own)});
    }
    if (!unmatched.empty()) {
        const auto near = text::suggest(unmatched.front(), known);
        throw std::runtime_error(
            fmt::format("there is no walkthrough {}{}", content::quote(unmatched.front()),
                        near ? fmt::format("; did you mean \"{}\"?", *near) : ""));
    }
    return chosen;
}

/// The step's file is read again, for the line to show.
content::Diagnostics diagnose(const std::filesystem::path& data, std::string_view id,
                              const sim::StepFailure& failed) {
    content::Report report;
    if (const content::Source* source = report.read_source(data / failed.step->file)) {
        report.error({source, std::min(failed.step->offset, source->text().size())},
                     fmt::format("walkthrough {}: {}", content::quote(id), failed.message));
    }
    return report.diagnostics();
}

std::string quoted_lines(std::string_view read) {
    std::string lines = read.empty() ? "Nothing was read.\n" : "What was read instead:\n";
    while (!read.empty()) {
        const std::string_view line = read.substr(0, read.find('\n'));
        read.remove_prefix(std::min(line.size() + 1, read.size()));
        lines += line.empty() ? "" : fmt::format("  > {}\n", line);
    }
    return lines;
}

} // namespace

int test_walkthroughs(const std::filesystem::path& data, const std::vector<std::string>& ids,
                      bool as_json) {
    const auto catalogue = load_or_report(data);
    if (!catalogue) {
        return as_json ? check(data, true) : failure;
    }
    sim::BoutBuilder builder(*catalogue);
    view::JsonList results;
    std::size_t failures = 0;
    for (const Walkthrough* walkthrough : choose_walkthroughs(*catalogue, ids)) {
        const std::string_view id = catalogue->spelling(walkthrough->id);
        const std::optional<sim::StepFailure> failed = sim::walk_through(builder, *walkthrough);
        view::JsonObject result;
        result.text("id", id).flag("passed", !failed);
        if (failed) {
            ++failures;
            const content::Diagnostics diagnostics = diagnose(data, id, *failed);
            const content::Diagnostic& fault = diagnostics.listed.front();
            result.number("step", 1 + (failed->step - walkthrough->steps.data()));
            result.text("file", fault.file)
                .number("line", fault.line)
                .number("column", fault.column);
            result.text("message", failed->message).text("read", failed->read);
            fmt::print("{}",
                       as_json ? "" : content::to_text(diagnostics) + quoted_lines(failed->read));
        }
        results.add(result);
    }
    const std::size_t passes = results.size() - failures;
    if (as_json) {
        fmt::print("{}\n", view::JsonObject{}
                               .number("passed", passes)
                               .number("failed", failures)
                               .list("walkthroughs", results)
                               .finish());
    } else {
        fmt::print("Played {} walkthrough{} in {}: {} passed, {} failed.\n", results.size(),
                   results.size() == 1 ? "" : "s", data.string(), passes, failures);
    }
    return failures == 0 ? success : failure;
}

} // namespace ninefold::app
