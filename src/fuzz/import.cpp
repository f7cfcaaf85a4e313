#include "input.hpp"

#include "ninefold/diku/write.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace ninefold::fuzz {

namespace {

std::string sample(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream("tests/diku/worlds/circle/" + name).rdbuf();
    return text.str();
}

/// Whatever the readers accept must be written as data that loads.
void convert(const diku::Source& source) {
    static const content::Loaded game = content::load("tests/data");
    try {
        diku::Report report;
        const diku::Written written =
            write_world(read_world(source, report), *game.catalogue, {}, report, [](double) {});
        if (const content::Loaded loaded = content::load("tests/data", written.files);
            !loaded.catalogue) {
            throw std::logic_error(content::to_text(loaded.diagnostics));
        }
    } catch (const diku::Refusal&) {
        return;
    }
}

} // namespace

/// Reads the input as an area file, or else as the one file of a small Circle world that it is
/// most like.
void try_input(std::string_view input) {
    std::string text(input);
    // The readers are only ever given UTF-8.
    std::erase_if(text,
                  [](char one) { return static_cast<unsigned char>(one) >= 0x80U || one == '\r'; });
    if (text.find("#$") != std::string::npos) {
        convert({{}, {{"fuzz.are", text}}});
        return;
    }
    diku::Source source{diku::Family::Circle};
    for (const char* name : {"zon/7.zon", "wld/7.wld", "mob/7.mob", "obj/7.obj", "shp/7.shp",
                             "trg/7.trg", "qst/7.qst"}) {
        source.files.push_back({name, sample(name)});
    }
    std::ranges::max_element(source.files, {}, [&](const diku::SourceFile& file) {
        return std::ranges::mismatch(file.text, text).in2 - text.begin();
    })->text = text;
    convert(source);
}

} // namespace ninefold::fuzz
