#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace guesswork {

template <typename Cost>
struct LowerBound {
    Cost least = 0;
    bool exact = false;
};

/// The best bound known for each set of secrets that an exact search has met. It keeps the sets
/// themselves, so that none is taken for another. Safe to share between threads. A full shard
/// starts again.
template <typename Cost>
class SubsetMemo {
public:
    /// Ascending, and not empty.
    using Set = std::span<const std::uint16_t>;

    std::optional<LowerBound<Cost>> find(Set set) const {
        const std::uint32_t hash = hashOf(set);
        const Shard& shard = shards_[hash % shards_.size()];
        const std::scoped_lock lock(shard.mutex);
        const Entry& entry = shard.entries[shard.slotOf(hash, set)];
        if (entry.size == 0)
            return {};
        return LowerBound<Cost>{entry.least, entry.exact};
    }

    /// Keeps the better of this bound and the known one.
    void keep(Set set, LowerBound<Cost> bound) {
        const std::uint32_t hash = hashOf(set);
        Shard& shard = shards_[hash % shards_.size()];
        const std::scoped_lock lock(shard.mutex);
        shard.makeRoom();
        Entry& entry = shard.entries[shard.slotOf(hash, set)];
        if (entry.size == 0) {
            entry = {hash, static_cast<std::uint32_t>(shard.members.size()),
                     static_cast<std::uint16_t>(set.size())};
            shard.members.insert(shard.members.end(), set.begin(), set.end());
            ++shard.used;
        }
        entry.least = std::max(entry.least, bound.least);
        entry.exact = entry.exact || bound.exact;
    }

private:
    // For one shard: 1 MB of members, and 1 to 1.5 MB of entries.
    static constexpr std::size_t mostEntries = 1 << 16;
    static constexpr std::size_t mostMembers = 1 << 19;

    struct Entry {
        std::uint32_t hash = 0;
        std::uint32_t start = 0; ///< in the shard's members
        std::uint16_t size = 0;  ///< 0 where the slot is free
        bool exact = false;
        Cost least = 0;
    };

    /// A few large blocks of memory, which are freed at once on Cancel.
    struct alignas(64) Shard {
        mutable std::mutex mutex;
        std::vector<Entry> entries = std::vector<Entry>(16);
        std::vector<std::uint16_t> members;
        std::size_t used = 0;

        Set setOf(const Entry& entry) const { return {&members[entry.start], entry.size}; }

        std::size_t slotOf(std::uint32_t hash, Set set) const {
            for (std::size_t next = hash >> 8;; ++next) {
                const std::size_t slot = next & (entries.size() - 1);
                const Entry& entry = entries[slot];
                if (entry.size == 0 ||
                    (entry.hash == hash && std::ranges::equal(set, setOf(entry))))
                    return slot;
            }
        }

        void makeRoom() {
            const bool crowded = 4 * used >= 3 * entries.size();
            if (members.size() >= mostMembers || (crowded && entries.size() == mostEntries)) {
                std::ranges::fill(entries, Entry{});
                members.clear();
                used = 0;
            } else if (crowded) {
                for (const Entry& entry :
                     std::exchange(entries, std::vector<Entry>(2 * entries.size())))
                    if (entry.size > 0)
                        entries[slotOf(entry.hash, setOf(entry))] = entry;
            }
        }
    };

    static std::uint32_t hashOf(Set set) {
        const std::string_view bytes(reinterpret_cast<const char*>(set.data()), set.size_bytes());
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes));
    }

    std::array<Shard, 64> shards_;
};

} // namespace guesswork
