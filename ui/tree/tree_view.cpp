#include "ui/tree/tree_view.h"

#include "ui/controls/data_table.h"
#include "ui/controls/fit_label.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// A row for each mask and a column for each position. The start has mask 0 to itself.
class MemoTable : public SessionPanel {
public:
    explicit MemoTable(Session& session) : SessionPanel(session) { setLayout(column({table_})); }

private:
    void refresh() override {
        stored_.clear();
        const bool memoised = scene().evaluation && scene().evaluation->method == Method::Memoised;
        pawns_ = memoised ? scene().game->pawnCount() : 0;
        QStringList headers{"mask"};
        QList<int> weights{2};
        for (int pawn = 0; pawn < pawns_; ++pawn) {
            headers << pawnLabel(pawn);
            weights << 1;
        }
        table_->setColumns(headers, weights);
        table_->setRowCount(memoised ? 1 << pawns_ : 0);
        setFixedWidth(scaled(29) * (pawns_ + 2) + 14);
        if (!memoised)
            return;
        for (const Call& call : scene().evaluation->calls)
            if (call.lastStep <= step())
                stored_[stateAfter(call.order)] = call.value;
        current_ = scene().gameMoment(step()).state();
        hit_ = scene().evaluation->steps[step()].kind == EvaluationStep::Kind::TableHit;
        table_->reveal(static_cast<int>(current_.captured));
    }

    Cell cellAt(int row, int column) const {
        const GameState state{column - 1, static_cast<PawnSet>(row)};
        const QString value = stored_.contains(state) ? QString::number(stored_.at(state)) : QString();
        if (column == 0)
            return {maskText(state.captured, pawns_) + (value.isEmpty() ? "" : ": " + value), theme().faintText};
        if (state == current_)
            return {value, hit_ ? theme().panel : theme().text, hit_ ? theme().shortest : theme().open, true};
        return {value, {}, state.isCaptured(state.position) ? theme().accentWash : QColor()};
    }

    int pawns_ = 0;
    std::map<GameState, int> stored_;
    GameState current_;
    bool hit_ = false;
    DataTable* table_ = new DataTable("memoTable", Tr::tr("Table of values"),
                                      [this](int row, int column) { return cellAt(row, column); });
};

class TreeView : public SessionPanel {
public:
    TreeView(Session& session, TreeCanvas* canvas)
        : SessionPanel(session, Follows::Scene), memo_(new MemoTable(session)),
          openAll_(pushButton("openAll", Tr::tr("Open all"), [canvas] { canvas->openAll(true); })) {
        setProperty("role", "card");
        fold_->setObjectName("fold");
        fold_->setFocusPolicy(Qt::TabFocus);
        connect(fold_, &QCheckBox::clicked, this, [&session](bool on) { session.setView(&ViewState::folded, on); });
        method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        auto* key = new FitLabel("treeKey", fontOf(scaled(11)), 2, Qt::AlignCenter);
        key->display(Tr::tr("green: the best line\namber: the way here"), theme().faintText);
        QFrame* switches =
            framed(row({method_,
                        fold_,
                        {key, 1},
                        openAll_,
                        pushButton("closeAll", Tr::tr("Close all"), [canvas] { canvas->openAll(false); })},
                       10));
        setLayout(column({switches, row({{canvas, 1}, memo_}), sizes_}, 2));
        layout()->setContentsMargins(8, 6, 8, 4);
        switches->setVisible(!session.isPresenting() || session.showsOwn());
    }

private:
    void refresh() override {
        const int pawns = static_cast<int>(scene().scenario().pawns.size());
        const bool small = pawns <= kMostPawnsToStep;
        method_->setCurrentIndex(scene().view.method && small ? static_cast<int>(*scene().view.method) + 1 : 0);
        method_->setEnabled(small);
        openAll_->setEnabled(small);
        fold_->setChecked(scene().view.folded);
        memo_->setVisible(small && scene().view.method == Method::Memoised);
        const GameSize size = gameSize(pawns);
        const QString sizes = Tr::tr("%1! = %2 capture orders make %3 nodes, which fold into %4 states.")
                                  .arg(QString::number(pawns), digitsText(size.captureOrders),
                                       digitsText(size.treeNodes), countText(size.states));
        sizes_->display(scene().view.hideAnswers ? QString()
                        : small                  ? sizes
                                : sizes + ' ' + Tr::tr("Stepping takes up to %1 pawns.").arg(kMostPawnsToStep));
    }

    MemoTable* memo_;
    QPushButton* openAll_;
    QCheckBox* fold_ = new QCheckBox(Tr::tr("Fold equal states"));
    FitLabel* sizes_ = new FitLabel("treeSizes", fontOf(scaled(13)), 1.5);
    QComboBox* method_ =
        comboBox("method", Tr::tr("Evaluation"),
                 {Tr::tr("Explore the values"), Tr::tr("Step: plain minimax"), Tr::tr("Step: memoised"),
                  Tr::tr("Step: alpha-beta")},
                 [this](int index) {
                     session().setView(&ViewState::method,
                                       index == 0 ? std::nullopt : std::optional(static_cast<Method>(index - 1)));
                 });
};

} // namespace

QWidget* makeTreeView(Session& session, TreeCanvas* canvas) {
    return new TreeView(session, canvas);
}

} // namespace knightline::ui
