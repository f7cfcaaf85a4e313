#include "section.hpp"

namespace ninefold::content {

AnySection::AnySection(KindWords words, std::size_t entry_size)
    : drafts(words), entry_size_(entry_size) {}

AnySection::~AnySection() = default;

void AnySection::read(Workspace& work) {
    for (std::size_t index = 0; index < drafts.size(); ++index) {
        const Draft& draft = drafts[index];
        work.reader.spend(*draft.value, draft.generated ? 0 : entry_bytes(*draft.document));
    }
    grow_to(drafts.size());
    for (const std::size_t index : drafts.reading_order(work)) {
        if (!drafts[index].generated) {
            read_entry(index, work.reader);
        }
    }
    for (const Drafts::Reject& reject : drafts.rejects()) {
        check_reject(reject, work.reader);
    }
}

std::size_t AnySection::entry_bytes(const Document& document) const {
    constexpr std::size_t bytes_to_index_an_id = 200;
    return entry_size_ + sizeof(Draft) + bytes_to_index_an_id + document.name.size();
}

void AnySection::read_entry(std::size_t index, Reader& reader) {
    Draft& draft = drafts[index];
    if (draft.base) {
        draft.bytes = drafts[*draft.base].bytes;
        reader.spend(*draft.value, draft.bytes);
        copy(*draft.base, index);
        draft.faulty = drafts[*draft.base].faulty;
    }
    reader.amending = draft.base || extends_something(*draft.value);
    const auto mentions = std::ssize(reader.mentions);
    read_layer(index, reader, *draft.value, *draft.document);
    if (draft.is_built_in() && draft.symbol != 0) {
        draft.mentions.assign(reader.mentions.begin() + mentions, reader.mentions.end());
        reader.mentions.resize(static_cast<std::size_t>(mentions));
    }
    if (draft.amendment) {
        reader.amending = true;
        read_layer(index, reader, *draft.amendment, *draft.amendment_document);
    }
    entry(index).origin = {draft.document->name, draft.value->place.line()};
}

void AnySection::read_layer(std::size_t index, Reader& reader, const Value& value,
                            const Document& document) {
    Draft& draft = drafts[index];
    const std::size_t faults = reader.faults();
    const std::size_t spent = reader.report().memory().spent();
    reader.area = document.area;
    reader.file = document.name;
    reader.unsound = draft.faulty;
    fill(index, draft.symbol, reader, value);
    draft.bytes += reader.report().memory().spent() - spent;
    entry(index).digest = digest_of(value, entry(index).digest);
    draft.faulty = draft.faulty || reader.faults() != faults;
}

void AnySection::check_reject(const Drafts::Reject& reject, Reader& reader) {
    reader.area = reject.document->area;
    if (const Value* base = reject.value->find("extends")) {
        reader.reference(*base, drafts.words().noun);
    }
    reader.amending = reader.unsound = extends_something(*reject.value);
    try_out(reader, *reject.value);
}

} // namespace ninefold::content
