// The answers to a list of queries, filled in by a background job while the list reads them.
#pragma once

#include "core/io/input.h"

#include <atomic>

namespace knightline::ui {

/// Each subject derives from it to work them out.
class QueryAnswers {
public:
    static constexpr double kPending = -1;
    static constexpr double kUnreachable = -2;
    /// A game that is too large to solve unasked, or a search that failed.
    static constexpr double kUnknown = -3;

    struct Row {
        std::atomic<double> truth = kPending;
        std::atomic<double> found = kPending; ///< With the settings.
    };

    QueryAnswers(std::shared_ptr<const Input> input, PathPiece piece, SearchSettings settings);
    virtual ~QueryAnswers() = default;

    /// Whether a row has what the piece and the settings find, beside the true answer.
    virtual bool triesSettings() const = 0;
    /// All the true answers come first, as they are quick. After a Cancel, it goes on where it stopped.
    virtual void fill(const Progress& progress) = 0;

    bool isFor(const Input* input, PathPiece piece, const SearchSettings& settings) const;
    const Row& row(int query) const { return rows_[query]; }
    bool differs(int query) const;
    /// Empty unless the file gives one for this piece.
    std::optional<double> published(int query) const;
    bool differsFromPublished(int query) const;

    // Of the rows that the settings have answered so far.
    int searched() const { return searched_; }
    int differing() const { return differing_; }
    int failed() const { return failed_; }
    std::int64_t expansions() const { return expansions_; }

protected:
    using AnswerRow = std::function<void(int query, const Progress&)>;
    /// Calls `answer(query, progress)` for the rows whose `column` is pending.
    void forEachPending(std::atomic<double> Row::* column, const Progress& progress, const AnswerRow& answer);

    const std::shared_ptr<const Input> input_;
    const PathPiece piece_;
    const SearchSettings settings_;
    std::vector<Row> rows_;
    std::atomic<int> searched_ = 0;
    std::atomic<int> differing_ = 0;
    std::atomic<int> failed_ = 0;
    std::atomic<std::int64_t> expansions_ = 0;
};

/// Whether its size, walls or terrain are no longer those of the input's board.
bool isPaintedOver(const Board& board, Board ofInput);

} // namespace knightline::ui
