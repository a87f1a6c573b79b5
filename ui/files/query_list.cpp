#include "ui/files/query_list.h"

#include "core/board/distance.h"
#include "core/search/router.h"
#include "core/support/progress.h"
#include "ui/controls/data_table.h"
#include "ui/controls/layout.h"
#include "ui/text/words.h"

#include <QIdentityProxyModel>
#include <QListView>

#include <atomic>

namespace knightline::ui {
namespace {

constexpr int kPending = 0;
constexpr int kTooLarge = -1;
constexpr int kUnreachable = -2;

/// Each answer plus one, filled in by the background job while the table reads.
using Answers = std::vector<std::atomic<int>>;

int answerTo(const Input& input, const Query& query, const Progress& progress) {
    const Board& board = input.boardOf(query);
    if (input.mode == Mode::Path && hasDistanceFormula(board))
        return 1 + openBoardDistance(board, *query.knight, *query.target);
    if (input.mode == Mode::Path)
        return 1 + movesOf(Router(board).route(*query.knight, *query.target, progress)).value_or(kUnreachable - 1);
    if (std::ssize(query.pawns) > Solvers::kMostPawnsUnasked)
        return kTooLarge;
    return 1 + GameSolution(input.scenario(query), progress).total();
}

class QueryList : public QFrame {
public:
    QueryList(Session& session, Files& files) : session_(session), files_(files) {
        setProperty("role", "card");
        auto* close = new QAction(icon("close"), Tr::tr("Close the list"), this);
        setLayout(column({row({{title_, 1}, toolButton(close)}), {table_, 1}}, 2));
        layout()->setContentsMargins(6, 2, 4, 6);
        table_->setColumns({{"#", 1}, Tr::tr("query"), Tr::tr("answer")});
        table_->setFocusPolicy(Qt::StrongFocus);
        connect(close, &QAction::triggered, &files, &Files::closeQueries);
        connect(&files, &Files::queriesChanged, this, &QueryList::load);
        connect(&session, &Session::changed, this, &QueryList::refresh);
        connect(&job_, &Job::progressed, this, [this] {
            if (const QModelIndex current = table_->currentIndex(); current.isValid())
                Q_EMIT rows()->dataChanged(current, current);
            table_->viewport()->update();
        });
        connect(table_, &DataTable::picked, this, [this](int row) { files_.showQuery(row); });
        connect(table_, &DataTable::movedTo, this, [this](int row) { files_.showQuery(row); });
        load();
    }

    QAbstractItemModel* rows() const { return table_->model(); }

private:
    void load() {
        input_ = files_.queries();
        answers_ = std::make_shared<Answers>(input_ ? input_->queries.size() : 0);
        table_->setRowCount(static_cast<int>(answers_->size()));
        table_->scrollToTop();
        title_->setText(Tr::tr("%1 queries").arg(countText(std::ssize(*answers_))));
        refresh();
        job_.cancel();
        if (!input_)
            return;
        job_.start(
            [input = input_, answers = answers_](const Progress& progress) {
                for (std::size_t i = 0; i < answers->size(); ++i) {
                    report(progress, 0);
                    (*answers)[i] = answerTo(*input, input->queries[i], progress);
                }
                return true;
            },
            [](bool) {}, [this](const std::exception_ptr& error) { Q_EMIT session_.failed(describe(error)); });
    }

    void refresh() {
        table_->setCurrentIndex(rows()->index(files_.currentQuery(), 1));
        table_->reveal(files_.currentQuery());
        table_->viewport()->update();
    }

    Cell cellAt(int row, int column) const {
        const Query& query = input_->queries[row];
        const Scenario& shown = session_.model().scenario();
        const bool current = shown.knight == query.knight && shown.target == query.target &&
                             shown.pawns == query.pawns && shown.board.width() == input_->boardOf(query).width();
        const auto name = [this](Square square) {
            return nameOf(square, notationFor(input_->board, session_.setup().notation));
        };
        const int answer = (*answers_)[row];
        const std::array texts{QString::number(row + 1),
                               query.target ? name(*query.knight) + " → " + name(*query.target)
                                            : Tr::tr("%1, pawns: %2").arg(name(*query.knight)).arg(query.pawns.size()),
                               session_.view().hideAnswers || answer == kTooLarge ? QString("?")
                               : answer == kUnreachable                           ? QString("−1")
                               : answer == kPending                               ? QString("…")
                                                                                  : QString::number(answer - 1)};
        return {texts[column], theme().text, current ? theme().accentWash : QColor(), column == 2};
    }

    Session& session_;
    Files& files_;
    std::shared_ptr<const Input> input_;
    std::shared_ptr<Answers> answers_;
    QLabel* title_ = plainLabel();
    DataTable* table_ =
        new DataTable("queryList", Tr::tr("Queries"), [this](int row, int column) { return cellAt(row, column); });
    Job job_;
};

/// The table's rows, each as one text.
class JoinedRows : public QIdentityProxyModel {
public:
    using QIdentityProxyModel::QIdentityProxyModel;

    QVariant data(const QModelIndex& row, int role) const override {
        if (role != Qt::DisplayRole || !row.isValid())
            return {};
        const auto cell = [&](int column) { return sourceModel()->index(row.row(), column).data().toString(); };
        return Tr::tr("Query %1 of %2: %3, answer %4").arg(cell(0), countText(rowCount()), cell(1), cell(2));
    }
};

QWidget* makeQueryDropDown(Session& session, Files& files, QAbstractItemModel* rows) {
    QComboBox* box = comboBox("queryBox", Tr::tr("Queries"), {}, [&files](int row) { files.showQuery(row); });
    auto* joined = new JoinedRows(box);
    joined->setSourceModel(rows);
    box->setModel(joined);
    // Or the list would measure a million rows before it opens.
    box->setStyleSheet("combobox-popup: 0");
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    const auto follow = [box, &files] {
        box->setCurrentIndex(files.currentQuery());
        box->update();
    };
    QObject::connect(&session, &Session::changed, box, follow);
    QObject::connect(rows, &QAbstractItemModel::dataChanged, box, follow);
    QObject::connect(&files, &Files::queriesChanged, box, follow);
    follow();
    auto* close = new QAction(icon("close"), Tr::tr("Close the list"), box);
    QObject::connect(close, &QAction::triggered, &files, &Files::closeQueries);
    return framed(row({{box, 1}, toolButton(close)}, 2));
}

} // namespace

QueryViews makeQueryViews(Session& session, Files& files) {
    auto* list = new QueryList(session, files);
    return {list, makeQueryDropDown(session, files, list->rows())};
}

} // namespace knightline::ui
