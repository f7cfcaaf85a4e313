#include "chunks.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <cstring>

namespace ninefold::record {

std::string packed(Chunk::Kind kind, std::string_view bytes) {
    ChunkReader::Head head{static_cast<std::uint32_t>(kind), 0,
                           static_cast<std::uint32_t>(bytes.size())};
    uLongf size = compressBound(bytes.size());
    std::string chunk(sizeof head + size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(chunk.data() + sizeof head), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                  Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    head.packed_size = static_cast<std::uint32_t>(size);
    std::memcpy(chunk.data(), &head, sizeof head);
    chunk.resize(sizeof head + size);
    return chunk;
}

ChunkReader::ChunkReader(const std::filesystem::path& file) : in_(file, std::ios::binary) {
    if (!in_) {
        throw std::runtime_error(
            fmt::format("cannot read {}: {}", file.string(), std::strerror(errno)));
    }
    std::string line(first_line.size(), '\0');
    in_.read(line.data(), std::ssize(line));
    if (line != first_line) {
        const bool is_later = line.starts_with(first_line.substr(0, first_line.find(',')));
        throw std::runtime_error(
            file.string() + (is_later ? " is a recording in a format that this Ninefold cannot read"
                                      : " is not a Ninefold recording"));
    }
    size_ = std::filesystem::file_size(file);
}

std::optional<ChunkReader::Head> ChunkReader::read_head() {
    // Deflate never does better than this, so a larger size is damage.
    constexpr std::uintmax_t best_ratio = 1100;
    Head head;
    in_.seekg(static_cast<std::streamoff>(place_))
        .read(reinterpret_cast<char*>(&head), sizeof head);
    const bool is_whole = in_ && head.packed_size > 0 &&
                          place_ + sizeof head + head.packed_size <= size_ &&
                          head.size <= best_ratio * head.packed_size;
    return is_whole ? std::optional{head} : std::nullopt;
}

std::optional<Chunk> ChunkReader::next() {
    const std::optional<Head> head = read_head();
    if (!head) {
        return std::nullopt;
    }
    std::string stream(head->packed_size, '\0');
    in_.read(stream.data(), std::ssize(stream));
    Chunk chunk{static_cast<Chunk::Kind>(head->kind), std::string(head->size, '\0')};
    uLongf size = head->size;
    if (uncompress(reinterpret_cast<Bytef*>(chunk.bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(stream.data()), stream.size()) != Z_OK) {
        return std::nullopt;
    }
    place_ += sizeof(Head) + stream.size();
    return chunk;
}

void ChunkReader::skip_to_end() {
    while (const std::optional<Head> head = read_head()) {
        place_ += sizeof(Head) + head->packed_size;
    }
}

std::string program_checksum() {
    static const std::string checksum = [] {
        std::ifstream program("/proc/self/exe", std::ios::binary);
        std::array<char, 65536> block{};
        uLong sum = 0;
        while (program.read(block.data(), block.size()) || program.gcount() > 0) {
            sum = crc32(sum, reinterpret_cast<const Bytef*>(block.data()),
                        static_cast<uInt>(program.gcount()));
        }
        return fmt::format("{:08x}", sum);
    }();
    return checksum;
}

} // namespace ninefold::record
