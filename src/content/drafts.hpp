#pragma once

#include "documents.hpp"

namespace ninefold::content {

/// An entry as it was written, before its fields are read.
struct Draft {
    const Value* value = nullptr;
    const Document* document = nullptr;
    std::uint32_t symbol = 0;
    /// Made by the line or kit in `value`, and so never read.
    bool generated = false;
    /// The index of the draft that it extends.
    std::optional<std::size_t> base;
    /// The same entry in a later layer.
    const Value* amendment = nullptr;
    const Document* amendment_document = nullptr;
    bool faulty = false;
    /// What its lists and text took from the memory budget, with those of all that it extends.
    std::size_t bytes = 0;

    /// For a built-in entry: what it refers to, which is needed only if it is.
    std::vector<Reader::Mention> mentions;
    bool unused = false;

    [[nodiscard]] bool is_built_in() const { return document->layer == Layer::built_in; }
};

/// Whether an entry has `extends`, or a misspelling of it, and so need not give every key.
[[nodiscard]] bool extends_something(const Value& entry);

/// What the passes of one load share.
struct Workspace {
    Report& report;
    Symbols& symbols;
    Names names;
    Reader reader{report, names};
};

/// The drafts of one section: their ids, and the order that `extends` asks for.
class Drafts {
public:
    explicit Drafts(KindWords words) : words_(words) {}

    /// Takes in the entries that a document has under this section's key.
    void collect(const Document& document, Workspace& work);
    /// False for an id that is taken, which it reports.
    bool add_generated(const Draft& maker, std::string_view id, Workspace& work);

    /// Resolves `extends` and reports circles. Each base comes before what extends it.
    std::vector<std::size_t> reading_order(Workspace& work);

    /// Entries whose id is missing, malformed or taken. Nothing can refer to them, so they are
    /// not among the drafts, and are read only to find their other faults.
    struct Reject {
        const Value* value = nullptr;
        const Document* document = nullptr;
    };
    [[nodiscard]] const std::vector<Reject>& rejects() const { return rejects_; }

    [[nodiscard]] const KindWords& words() const { return words_; }
    [[nodiscard]] std::size_t size() const { return drafts_.size(); }
    Draft& operator[](std::size_t index) { return drafts_[index]; }
    [[nodiscard]] const Draft& operator[](std::size_t index) const { return drafts_[index]; }
    [[nodiscard]] std::optional<std::size_t> index_of(std::uint32_t symbol) const;

    /// Where the value under these keys was written: in the entry, or in one that it extends.
    /// If it is not found, this gives the place of the entry's id.
    [[nodiscard]] Place place_of(std::size_t index,
                                 std::initializer_list<std::string_view> path = {}) const;

private:
    void add(const Value& entry, const Document& document, Workspace& work);
    void underlay(std::size_t own, const Draft& built_in);
    bool declare(Draft& draft, std::string_view id, Place place, Workspace& work);
    void link_base(std::size_t index, Workspace& work);
    void break_circle(std::size_t start, Workspace& work);

    KindWords words_;
    std::vector<Draft> drafts_;
    std::vector<Reject> rejects_;
    /// By symbol: one more than the draft's index, or 0.
    std::vector<std::uint32_t> by_symbol_;
};

} // namespace ninefold::content
