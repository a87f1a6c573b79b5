#pragma once

#include "ui/commands/commands.h"
#include "ui/commands/preferences.h"
#include "ui/files/known_file.h"
#include "ui/files/query_solver.h"
#include "ui/files/unsaved_work.h"
#include "ui/formats/lesson.h"
#include "ui/formats/loading.h"
#include "ui/platform/file_dialogs.h"

class QMimeData;

namespace knightline::ui {

/// Opens, pastes and saves the user's position, and never drops unsaved work without asking.
class Files : public QObject {
    Q_OBJECT

public:
    Files(QWidget& window, Session& session, Preferences& preferences, UnsavedWork& work);

    QWidget& window() const { return window_; }
    Session& session() const { return session_; }
    UnsavedWork& work() const { return work_; }

    void addCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu);

    /// Any kind of input, or a lesson. A bad file leaves everything as it was.
    void open(const QString& path, const StartFlags& flags = {});
    /// What was dropped or pasted: a file is opened, and text becomes an edit that can be undone.
    void take(const QMimeData& data);
    /// `taker` sees all that is opened, dropped or pasted, before the earlier takers, and says whether it keeps it.
    void offerFirstTo(std::function<bool(const QMimeData&)> taker) {
        takers_.insert(takers_.begin(), std::move(taker));
    }
    /// Shows a position. That is no edit, unless there is work that it would replace.
    void browseTo(Setup setup, const QString& editName);
    /// Shows the position, the view and the step that "Copy link" put in it, or its lesson.
    void followLink(const QString& link);
    void saveTo(const QString& path, const std::function<void()>& then = {});
    /// Asks for a name to export under, and refuses that of a file which was opened.
    void askForExportName(const QString& title, const QString& suggestion, const QStringList& filters,
                          const FileChosen& chosen);
    /// Tells the user if writing there would replace the file that the position came from.
    bool refusesToReplace(const QString& path);
    /// The file that a lesson was last opened from.
    KnownFile fileOf(const Lesson& lesson) const { return lesson == lessonInFile_ ? lessonFile_ : KnownFile(); }

    /// The last input, if it has several queries.
    const std::shared_ptr<const Input>& queries() const { return queries_; }
    QuerySolver& querySolver() { return querySolver_; }
    /// The one that was shown last.
    int currentQuery() const { return currentQuery_; }
    /// Does nothing for a number out of range.
    void showQuery(int query);
    void closeQueries();

    /// For work that writes a file: it shows progress, and can be cancelled.
    Job& exportJob() { return exportJob_; }

Q_SIGNALS:
    void lessonOpened(const knightline::ui::Lesson& lesson);
    void queriesChanged();
    /// Just before it is shown.
    void linkArrived();

private:
    struct MapFile {
        std::string name;
        std::string bytes;
    };
    struct Loaded {
        std::shared_ptr<const Input> input;
        Setup setup;
        std::optional<Lesson> lesson;
        KnownFile file;
        std::shared_ptr<const MapFile> map{};
    };

    /// `path` is empty for what is no file of the user's.
    void load(const QString& name, const QString& path, std::function<std::string()> read,
              std::function<void(const Loaded&)> show);
    bool isTaken(const QMimeData& data) const;
    void openPositionOrLesson(const QString& path, const StartFlags& flags);
    void showLesson(const Lesson& lesson);
    WorkPart positionPart();
    /// Calls `then` once the position is saved or given up.
    void whenSafeToDiscard(const std::function<void()>& then) { work_.whenSafeToDiscard({"position"}, then); }
    void paste();
    void showSample(const JudgeSample& problem);
    void presentInput(const Loaded& loaded);
    /// Asks first if `expected` is that file, and has changed.
    void write(const QString& path, const KnownFile& expected, const std::function<void()>& then);
    void refuseInput(const QString& path);
    void save(bool askForName, const std::function<void()>& then = {});

    QWidget& window_;
    Session& session_;
    Preferences& preferences_;
    UnsavedWork& work_;
    std::vector<std::function<bool(const QMimeData&)>> takers_;
    std::shared_ptr<const Input> queries_;
    KnownFile source_; ///< That the position came from, or was last saved to.
    bool sourceIsOnlyAScenario_ = false;
    KnownFile lessonFile_;
    std::optional<Lesson> lessonInFile_;
    /// For a .scen file that has no folder to find it in, as in the page.
    std::shared_ptr<const MapFile> lastMap_;
    /// For the save job alone. A second save drops the first one's result, and must still know its writing.
    std::shared_ptr<KnownFile> lastWritten_ = std::make_shared<KnownFile>();
    int currentQuery_ = 0;
    int loads_ = 0;
    int saves_ = 0;
    QuerySolver querySolver_;
    Job loadJob_;
    Job saveJob_;
    Job exportJob_;
};

} // namespace knightline::ui
