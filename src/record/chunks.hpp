#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace ninefold::record {

// A recording is this line and then chunks, each of which is compressed by itself. So one that a
// crash has cut off is good up to its last whole chunk.

inline constexpr std::string_view first_line = "Ninefold recording, format 1\n";

struct Chunk {
    /// A snapshot begins a segment. The inputs that follow it are parts of one archive.
    enum class Kind : std::uint8_t { program, snapshot, inputs };

    Kind kind{};
    std::string bytes;
};

/// Its kind, its size when compressed and its own size, each in 4 bytes, and then zlib's stream.
[[nodiscard]] std::string packed(Chunk::Kind kind, std::string_view bytes);

class ChunkReader {
public:
    /// Throws `std::runtime_error` if the file cannot be read, or is no recording.
    explicit ChunkReader(const std::filesystem::path& file);

    /// Nothing at the end, or at a chunk that is not whole.
    std::optional<Chunk> next();

    /// Passes over every chunk whose bytes are all there.
    void skip_to_end();

    /// Where the last whole chunk ended, and whether anything follows it.
    [[nodiscard]] std::uintmax_t place() const { return place_; }
    [[nodiscard]] bool has_more() const { return place_ < size_; }

private:
    struct Head {
        std::uint32_t kind = 0;
        std::uint32_t packed_size = 0;
        std::uint32_t size = 0;
    };

    friend std::string packed(Chunk::Kind kind, std::string_view bytes);
    std::optional<Head> read_head();

    std::ifstream in_;
    std::uintmax_t size_ = 0;
    std::uintmax_t place_ = first_line.size();
};

/// Where the earlier half of a recording is kept.
[[nodiscard]] inline std::filesystem::path earlier_half(std::filesystem::path file) {
    return file += ".1";
}

/// Tells this build of the program from any other.
[[nodiscard]] std::string program_checksum();

} // namespace ninefold::record
