#include "ninefold/core/archive_writer.hpp"

namespace ninefold {

void ArchiveWriter::write_count(std::uint64_t count) {
    for (; count >= 0x80; count >>= 7U) {
        bytes_ += static_cast<char>(count | 0x80U);
    }
    bytes_ += static_cast<char>(count);
}

void ArchiveWriter::write_number(std::uint64_t number) {
    if (number < archive::number) {
        bytes_ += static_cast<char>(number);
    } else {
        bytes_ += static_cast<char>(archive::number);
        write_count(number);
    }
}

void ArchiveWriter::write(std::string_view text) {
    bytes_ += static_cast<char>(archive::text);
    write_count(text.size());
    bytes_ += text;
}

void ArchiveWriter::begin_list(std::size_t count) {
    bytes_ += static_cast<char>(archive::list);
    write_count(count);
}

void ArchiveWriter::begin_named(std::string_view names, std::size_t count) {
    const auto [known, is_new] = name_sets_.try_emplace(names.data(), name_sets_.size());
    bytes_ += static_cast<char>(is_new ? archive::newly_named : archive::named);
    write_count(known->second);
    if (is_new) {
        write(names);
    }
    write_count(count);
}

} // namespace ninefold
