#include "core/search/heuristic.h"
#include "core/search/settings.h"
#include "core/support/progress.h"
#include "ui/controls/paragraph.h"
#include "ui/path/settings_control.h"
#include "ui/path/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// Throws unless the formula has a value wherever it will be asked for one.
void requireValues(const std::string& formula, const Scenario& scenario, const Progress& progress) {
    const Board& board = scenario.board;
    const Heuristic heuristic(formula, board);
    std::vector<Square> targets{scenario.target.value_or(Square{})};
    // The lab tries every target. From a corner, every offset occurs.
    for (std::uint32_t index = 0;
         board.area() <= kMaxSquaresForAllPairs && index < (heuristic.usesCoordinates() ? board.area() : 1); ++index)
        targets.push_back(board.squareAt(index));
    for (const Square target : targets) {
        for (std::uint32_t index = 0; !heuristic.named() && index < board.area(); ++index) {
            if (index % kReportInterval == 0)
                report(progress, index / static_cast<double>(board.area()));
            heuristic(board.squareAt(index), target);
        }
    }
}

/// One field to choose a heuristic from, or to type one into. A formula takes effect as it is typed, once it has
/// proved usable. Without the focus, the field says what a name stands for.
class HeuristicField : public SettingsControl {
public:
    HeuristicField(Session& session, Racer racer) : SettingsControl(session, racer) {
        combo_->setEditable(true);
        combo_->setInsertPolicy(QComboBox::NoInsert);
        combo_->setCompleter(nullptr);
        combo_->setFocusPolicy(Qt::StrongFocus);
        combo_->view()->setMinimumWidth(scaled(320));
        combo_->installEventFilter(this);
        QLineEdit* edit = combo_->lineEdit();
        edit->setObjectName("formula");
        edit->setAccessibleName(Tr::tr("Formula"));
        setLayout(column({combo_, remark_}, 2));
        connect(edit, &QLineEdit::textEdited, this, &HeuristicField::propose);
        // Enter gives the transport's keys back.
        connect(edit, &QLineEdit::returnPressed, combo_, &QWidget::clearFocus);
    }

private:
    void listChoices() {
        const QString wholeMoves = QString::fromStdString(wholeMovesFormula(piece()));
        combo_->clear();
        combo_->addItem(Tr::tr("Whole moves: %1").arg(wholeMoves), wholeMoves);
        for (const auto& [heuristic, name] : kHeuristicNames)
            combo_->addItem(nameOf(heuristic, piece()), QString::fromStdString(std::string(name)));
        for (const auto& [name, formula] : {std::pair{Tr::tr("Manhattan distance: %1"), "dx+dy"},
                                            {Tr::tr("Euclidean distance: %1"), "sqrt(dx^2+dy^2)"},
                                            {Tr::tr("Chebyshev distance: %1"), "max(dx,dy)"}})
            combo_->addItem(name.arg(formula), formula);
    }

    void refresh() override {
        combo_->setEnabled(usesHeuristic());
        if (std::exchange(listedFor_, piece()) != piece()) {
            listChoices();
            inForce_.clear();
        }
        if (settings().heuristic == inForce_)
            return;
        check_.cancel();
        inForce_ = settings().heuristic;
        showInForce();
    }
    void hideEvent(QHideEvent* /*event*/) override {
        check_.cancel();
        inForce_.clear();
    }
    bool eventFilter(QObject* /*combo*/, QEvent* event) override {
        const bool isFocus = event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut;
        const bool matters = isFocus ? static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason
                                     : event->type() == QEvent::Resize && !combo_->hasFocus() && !inForce_.empty();
        if (matters && !check_.isRunning() && !isRefused_)
            showInForce();
        return false;
    }

    void showInForce() {
        const QString text = QString::fromStdString(inForce_);
        const int listed = combo_->findData(text);
        combo_->setCurrentIndex(listed);
        const bool described =
            isName(inForce_) && !combo_->hasFocus() &&
            combo_->fontMetrics().horizontalAdvance(combo_->itemText(listed)) + scaled(40) < combo_->width();
        combo_->setEditText(described ? combo_->itemText(listed) : text);
        combo_->lineEdit()->home(false);
        explainNames(described);
    }

    static bool isName(const std::string& text) { return heuristicNamed(text).has_value(); }

    void explainNames(bool alreadySaid) {
        QStringList meanings;
        for (const auto& [heuristic, name] : kHeuristicNames)
            if (!alreadySaid && inForce_.find(name) != std::string::npos)
                meanings << nameOf(heuristic, piece());
        isRefused_ = false;
        remark_->display(meanings.join('\n'), theme().accent);
    }

    void pick(int index) {
        combo_->clearFocus();
        inForce_.clear();
        change(&SearchSettings::heuristic, combo_->itemData(index).toString().toStdString());
        refresh();
    }

    void propose(const QString& text) {
        check_.start(
            [typed = text.toStdString(), setup = model().setup](const Progress& progress) {
                std::string formula = withSettings({}, {{"heuristic", typed}}).heuristic;
                requireValues(formula, setup->scenario, progress);
                return formula;
            },
            [this](const std::string& formula) {
                inForce_ = formula;
                explainNames(false);
                change(&SearchSettings::heuristic, formula, true);
            },
            [this](const std::exception_ptr& error) {
                isRefused_ = true;
                remark_->display(describe(error, model().notation()) + ' ' +
                                     Tr::tr("Still in force: %1").arg(QString::fromStdString(inForce_).left(40)),
                                 theme().bad);
            });
    }

    QComboBox* combo_ = comboBox("heuristic", Tr::tr("Heuristic"), {}, [this](int index) { pick(index); });
    Paragraph* remark_ = new Paragraph("formulaRemark", fontOf(smallestText()));
    std::optional<PathPiece> listedFor_;
    bool isRefused_ = false;
    std::string inForce_;
    Job check_;
};

} // namespace

QWidget* makeHeuristicField(Session& session, Racer racer) {
    return new HeuristicField(session, racer);
}

} // namespace knightline::ui
