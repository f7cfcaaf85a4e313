#pragma once

#include "drafts.hpp"
#include "fields/field_lists.hpp"

namespace ninefold::content {

/// Every entry of one kind while it is being loaded. Entry `i` comes from `drafts[i]`.
class AnySection {
public:
    AnySection(KindWords words, std::size_t entry_size);

    /// Reads each entry over a copy of its base, so a fault is reported once, where it is written.
    void read(Workspace& work);

    /// What the memory budget is charged for one entry, apart from its lists and text.
    [[nodiscard]] std::size_t entry_bytes(const Document& document) const;

    [[nodiscard]] virtual AnyEntry& entry(std::size_t index) = 0;
    /// What may be written for one.
    [[nodiscard]] virtual Shape shape(TypeShapes& shapes) const = 0;

    Drafts drafts;

protected:
    ~AnySection();

private:
    virtual void grow_to(std::size_t count) = 0;
    virtual void copy(std::size_t from, std::size_t to) = 0;
    virtual void fill(std::size_t index, std::uint32_t symbol, Reader& reader,
                      const Value& value) = 0;
    /// Reads into a spare entry, which is then dropped.
    virtual void try_out(Reader& reader, const Value& value) = 0;

    void read_entry(std::size_t index, Reader& reader);
    void read_layer(std::size_t index, Reader& reader, const Value& value,
                    const Document& document);
    void check_reject(const Drafts::Reject& reject, Reader& reader);

    std::size_t entry_size_;
};

template <class Kind>
class Section final : public AnySection {
public:
    Section() : AnySection(words_for<Kind>, sizeof(Kind)) {}

    Kind* find(Id<Kind> id) {
        const auto index = drafts.index_of(id.symbol);
        return index ? &entries[*index] : nullptr;
    }

    /// Where one of `entries` has the value under these keys.
    [[nodiscard]] Place place_of(const Kind& one,
                                 std::initializer_list<std::string_view> path = {}) const {
        return drafts.place_of(static_cast<std::size_t>(&one - entries.data()), path);
    }

    [[nodiscard]] const Draft& draft_of(const Kind& one) const {
        return drafts[static_cast<std::size_t>(&one - entries.data())];
    }

    /// Ends the section's use, and leaves out the built-in entries that are unused.
    std::vector<Kind> take_used() {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (entries[index].id && !drafts[index].unused && kept++ != index) {
                entries[kept - 1] = std::move(entries[index]);
            }
        }
        while (entries.size() > kept) {
            entries.pop_back();
        }
        return std::move(entries);
    }

    [[nodiscard]] AnyEntry& entry(std::size_t index) override { return entries[index]; }
    [[nodiscard]] Shape shape(TypeShapes& shapes) const override { return shape_of<Kind>(shapes); }

    std::vector<Kind> entries;

private:
    // Unlike `resize`, this needs only the assignment that is compiled anyway.
    void grow_to(std::size_t count) override {
        std::vector<Kind> grown(count);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            grown[index] = std::move(entries[index]);
        }
        entries.swap(grown);
    }

    void copy(std::size_t from, std::size_t to) override { entries[to] = Kind(entries[from]); }

    void fill(std::size_t index, std::uint32_t symbol, Reader& reader,
              const Value& value) override {
        read_value(reader, value, entries[index]);
        entries[index].id = {symbol};
    }

    void try_out(Reader& reader, const Value& value) override {
        Kind spare{};
        read_value(reader, value, spare);
    }
};

} // namespace ninefold::content
