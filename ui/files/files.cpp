#include "ui/files/files.h"

#include "core/io/writers.h"
#include "core/support/progress.h"
#include "ui/controls/copying.h"
#include "ui/files/query_answers.h"
#include "ui/formats/link.h"
#include "ui/platform/abilities.h"
#include "ui/platform/file_dialogs.h"
#include "ui/platform/files.h"
#include "ui/platform/host.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

bool lacksMap(const std::exception_ptr& error) {
    const std::optional<Problem> problem = problemIn(error);
    return problem && problem->cause == Cause::MapMissing;
}

} // namespace

Files::Files(QWidget& window, Session& session, Preferences& preferences, UnsavedWork& work)
    : window_(window), session_(session), preferences_(preferences), work_(work) {
    work.add(positionPart());
    connect(&session.ownDocument(), &Document::savedStateChanged, &work, &UnsavedWork::noteChange);
    connect(&session.ownDocument(), &Document::changed, &work, &UnsavedWork::noteChange);
    // A link in the address would bring back the position from before.
    connect(&session.ownDocument(), &Document::changed, this, [] { Host::showAddress(Host::pageAddress()); });
    connect(&session.ownDocument(), &Document::wasReset, this, [this] { ++loads_; });
    connect(&querySolver_, &QuerySolver::failed, &session, [&session](const QString& text) { session.fail(text); });
    session.watch(loadJob_);
    session.watch(exportJob_);
}

void Files::addCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu) {
    commands
        .add(fileMenu, "new", Tr::tr("New"),
             [this] {
                 whenSafeToDiscard([this] {
                     closeQueries();
                     session_.ownDocument().reset(openingExample());
                 });
             })
        .keys(abilities().ownsWindow ? QList<QKeySequence>{QKeySequence::New} : QList<QKeySequence>());
    commands
        .add(fileMenu, "open", Tr::tr("Open…"),
             [this] {
                 askForFileToOpen(&window_, Tr::tr("Open"), {Tr::tr("All files (*)")},
                                  [this](const QString& path) { open(path); });
             })
        .keys({QKeySequence::Open});
    QMenu* recent = fileMenu->addMenu(Tr::tr("Open recent"));
    recent->setObjectName("recentFiles");
    recent->menuAction()->setVisible(abilities().reopensFiles);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences_.recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
        if (recent->isEmpty())
            recent->addAction(Tr::tr("None"))->setEnabled(false);
    });
    QMenu* samples = fileMenu->addMenu(Tr::tr("Open a sample"));
    for (const Subject& subject : subjects())
        commands
            .add(samples, subject.problem.command, Tr::tr(subject.problem.title),
                 [this, &subject] { showSample(subject.problem); })
            .enabledIf([this] { return !session_.isPresenting(); });
    commands.add(fileMenu, "save", Tr::tr("Save"), [this] { work_.saveWhatHasTheKeyboard(false); })
        .keys({QKeySequence::Save});
    commands.add(fileMenu, "saveAs", Tr::tr("Save as…"), [this] { work_.saveWhatHasTheKeyboard(true); })
        .keys({QKeySequence("Ctrl+Shift+S")});
    commands.add(fileMenu, "earlierWork", Tr::tr("Bring back unsaved work…"), [this] { work_.askAboutEarlierWork(); })
        .visibleIf([this] { return work_.hasEarlierWork(); });
    connect(&work_, &UnsavedWork::earlierWorkChanged, &commands, &Commands::refresh);
    editMenu->addSeparator();
    commands.add(editMenu, "paste", Tr::tr("Paste"), [this] { paste(); }).keys({QKeySequence::Paste}).enabledIf([this] {
        return !session_.isPresenting();
    });
}

void Files::load(const QString& name, const QString& path, std::function<std::string()> read,
                 std::function<void(const Loaded&)> show) {
    session_.withdraw(About::WhatIsShown);
    loadJob_.start(
        [path, read = std::move(read), settings = session_.settingsToInherit(),
         lastMap = lastMap_](const Progress& progress) {
            const std::string bytes = read();
            const Progress reading = stageOf(progress, 0.1, 0.9);
            if (isLesson(bytes, stageOf(progress, 0, 0.1)))
                return Loaded{nullptr, {}, readLesson(bytes, kLongestSlideText, reading), {path, bytes}};
            auto input = std::make_shared<const Input>(readInput(
                bytes,
                [&](const std::string& map) {
                    const auto beside =
                        path.isEmpty() ? std::nullopt : mapsIn(QFileInfo(path).path().toStdU16String())(map);
                    return !beside && lastMap && lastMap->name == map ? lastMap->bytes : beside;
                },
                reading));
            Loaded loaded{
                input, setupFrom(*input, 0, settings, stageOf(progress, 0.9, 1)), std::nullopt, {path, bytes}};
            if (input->kind == InputKind::MovingAiMap)
                loaded.map = std::make_shared<const MapFile>(MapFile{QFileInfo(path).fileName().toStdString(), bytes});
            return loaded;
        },
        [this, show = std::move(show)](const Loaded& loaded) {
            if (loaded.map)
                lastMap_ = loaded.map;
            if (!loaded.lesson)
                return show(loaded);
            lessonFile_ = loaded.file;
            lessonInFile_ = loaded.lesson;
            showLesson(*loaded.lesson);
        },
        [this, name](const std::exception_ptr& error) {
            session_.fail(name + ": " + describe(error) +
                          (lacksMap(error) ? ' ' + Tr::tr("Or open the map first, and then this file.") : QString()));
        });
}

void Files::presentInput(const Loaded& loaded) {
    queries_ =
        loaded.input->queries.size() > 1 || loaded.input->kind == InputKind::MovingAiScen ? loaded.input : nullptr;
    currentQuery_ = 0;
    Q_EMIT queriesChanged();
    session_.noteArrival();
    QStringList news;
    for (const Problem& warning : loaded.input->warnings)
        news << describe(warning);
    if (!loaded.input->queries.front().knight)
        news << Tr::tr("A map has no pieces, so a knight and a target have been placed for you.");
    if (!news.isEmpty())
        loaded.input->warnings.empty() ? session_.announce(news.front()) : session_.warn(news.join('\n'));
}

bool Files::isTaken(const QMimeData& data) const {
    return !isLink(data.text()) && std::ranges::any_of(takers_, [&data](const auto& taker) { return taker(data); });
}

void Files::showLesson(const Lesson& lesson) {
    Q_EMIT lessonOpened(lesson);
    if (!lesson.warnings.isEmpty())
        session_.warn(lesson.warnings.join('\n'), About::Lesson);
}

void Files::open(const QString& path, const StartFlags& flags) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())});
    if (!isTaken(data))
        openPositionOrLesson(path, flags);
}

void Files::openPositionOrLesson(const QString& path, const StartFlags& flags) {
    load(
        QFileInfo(path).fileName(), path, [path] { return readFile(path); },
        [this, path, flags](const Loaded& loaded) {
            whenSafeToDiscard([this, path, flags, loaded, saves = saves_] {
                if (saves != saves_) // The prompt has saved, perhaps over the very file that was read.
                    return open(path, flags);
                // Save writes a scenario, so it must never overwrite a file that holds anything else.
                source_ = loaded.file;
                sourceIsOnlyAScenario_ = loaded.input->isOnlyAScenario;
                session_.ownDocument().reset(flags.appliedTo(loaded.setup), sourceIsOnlyAScenario_ ? path : QString());
                session_.playback().seek(flags.step);
                preferences_.noteRecentFile(path);
                presentInput(loaded);
            });
        });
}

void Files::showSample(const JudgeSample& problem) {
    load(
        Tr::tr(problem.title), {}, [sample = problem.sample] { return std::string(sample); },
        [this, &problem](const Loaded& loaded) {
            const bool changesHeuristic = loaded.setup.settings != session_.ownDocument().setup().settings &&
                                          subjectFor(loaded.setup.mode, subjects()).takesAnyPiece;
            browseTo(loaded.setup, Tr::tr("Show a query"));
            presentInput(loaded);
            session_.warn(Tr::tr(problem.summary) +
                          (changesHeuristic
                               ? ' ' + Tr::tr("The heuristic is now the straight line, which suits a large board.")
                               : QString()));
        });
}

void Files::paste() {
    pasteInto(session_, [this](const QMimeData& data) { take(data); });
}

void Files::take(const QMimeData& data) {
    if (isTaken(data))
        return;
    const bool link = isLink(data.text()); // A link to a page on disk is a file's address too.
    if (const QUrl url = data.urls().value(0); url.isLocalFile() && !link) {
        openPositionOrLesson(url.toLocalFile(), {});
        return;
    }
    if (session_.isPresenting()) // It locks edits.
        return;
    if (link)
        return followLink(data.text());
    load(
        Tr::tr("Pasted text"), {}, [text = data.text()] { return text.toStdString(); },
        [this](const Loaded& loaded) {
            session_.returnToOwn();
            session_.document().edit(loaded.setup, Tr::tr("Paste a position"));
            presentInput(loaded);
        });
}

void Files::followLink(const QString& link) {
    session_.withdraw(About::WhatIsShown);
    const auto fail = [this](const std::exception_ptr& error) {
        session_.fail(Tr::tr("The link cannot be opened. %1").arg(describe(error)));
    };
    if (isLessonLink(link))
        return loadJob_.start([link](const Progress&) { return readLessonLink(link); },
                              [this](const Lesson& lesson) {
                                  lessonFile_ = {};
                                  showLesson(lesson);
                              },
                              fail);
    loadJob_.start([link](const Progress&) { return readLink(link); },
                   [this, link](const Slide& slide) {
                       closeQueries();
                       Q_EMIT linkArrived();
                       browseTo(slide.setup, Tr::tr("Follow a link"));
                       showPlaceOf(slide, session_);
                       if (link.startsWith(Host::pageAddress() + '#'))
                           Host::showAddress(link);
                   },
                   fail);
}

void Files::showQuery(int query) {
    if (!queries_ || query < 0 || query >= std::ssize(queries_->queries))
        return;
    const Query& before = queries_->queries[std::exchange(currentQuery_, query)];
    const Setup& own = session_.ownDocument().setup();
    Setup setup = setupFrom(*queries_, query, own.settings);
    setup.notation = own.notation;
    Board& board = setup.scenario.board;
    board.setPiece(own.scenario.board.piece());

    // What the user has painted stays, wherever it can.
    const bool wasPainted = isPaintedOver(own.scenario.board, queries_->boardOf(before));
    QString loss;
    if (wasPainted && before.boardKey == queries_->queries[query].boardKey &&
        own.scenario.board.width() == board.width() && own.scenario.board.height() == board.height()) {
        board = own.scenario.board;
        for (const Square piece : setup.scenario.pawns)
            board.setWall(piece, false);
        for (const Square piece : {setup.scenario.knight, setup.scenario.target.value_or(setup.scenario.knight)})
            board.setWall(piece, false);
        if (board.wallCount() < own.scenario.board.wallCount())
            loss = Tr::tr("A wall has made way for one of this query's pieces. Undo brings it back.");
    } else if (wasPainted) {
        loss = Tr::tr("This query has another board. Undo brings back what you painted.");
    }
    browseTo(std::move(setup), Tr::tr("Show a query"));
    if (!loss.isEmpty())
        session_.announce(loss);
}

void Files::browseTo(Setup setup, const QString& editName) {
    session_.returnToOwn();
    Document& document = session_.document();
    if (document.isModified() || !document.filePath().isEmpty())
        document.edit(std::move(setup), editName);
    else
        document.reset(std::move(setup));
    session_.noteArrival();
}

void Files::closeQueries() {
    queries_.reset();
    Q_EMIT queriesChanged();
}

void Files::save(bool askForName, const std::function<void()>& then) {
    const QString path = session_.ownDocument().filePath();
    if (!askForName && !path.isEmpty())
        saveTo(path, then);
    else
        askForFileToWrite(&window_, Tr::tr("Save the position"), path.isEmpty() ? "position.knightline" : path,
                          {Tr::tr("Knightline scenario (*.knightline)")},
                          [this, then](const QString& chosen) { saveTo(chosen, then); });
}

void Files::saveTo(const QString& path, const std::function<void()>& then) {
    if ((source_.is(path) && !sourceIsOnlyAScenario_) || lessonFile_.is(path))
        return refuseInput(path);
    write(path, source_, then);
}

void Files::write(const QString& path, const KnownFile& expected, const std::function<void()>& then) {
    session_.ownDocument().cancelGesture();
    const std::shared_ptr<const Setup> setup = session_.ownDocument().snapshot();
    saveJob_.start(
        [path, setup, expected, lastWritten = lastWritten_](const Progress&) -> std::optional<KnownFile> {
            if (expected.hasChangedAt(path) && (!lastWritten->is(path) || lastWritten->hasChangedAt(path)))
                return std::nullopt;
            const std::string text = writeScenario(*setup);
            writeAtomically(path, text);
            return *lastWritten = KnownFile(path, text);
        },
        [this, path, setup, then, loads = loads_](const std::optional<KnownFile>& written) {
            if (!written)
                return askToReplaceChanged(
                    &window_, path, [this, path, then] { write(path, {}, then); }, [this, then] { save(true, then); });
            if (!abilities().knowsThatItSaved)
                return session_.announce(wroteText(path), About::Saving);
            if (loads == loads_) { // Otherwise another position has been opened meanwhile, and this is not its file.
                session_.ownDocument().markSaved(path, *setup);
                source_ = *written;
                sourceIsOnlyAScenario_ = true;
            }
            preferences_.noteRecentFile(path);
            ++saves_;
            session_.withdraw(About::Saving);
            if (then)
                then();
        },
        [this](const std::exception_ptr& error) { session_.fail(describe(error), About::Saving); });
}

void Files::refuseInput(const QString& path) {
    session_.fail(Tr::tr("%1 was opened here, and writing over it would lose what it holds. Choose another name.")
                      .arg(QFileInfo(path).fileName()),
                  About::Saving);
}

bool Files::refusesToReplace(const QString& path) {
    if (source_.is(path))
        refuseInput(path);
    return source_.is(path);
}

void Files::askForExportName(const QString& title, const QString& suggestion, const QStringList& filters,
                             const FileChosen& chosen) {
    askForFileToWrite(&window_, title, suggestion, filters, [this, chosen](const QString& path) {
        session_.withdraw(About::Saving);
        source_.is(path) || lessonFile_.is(path) ? refuseInput(path) : chosen(path);
    });
}

// It is kept as a lesson of one slide, which also holds the view and the step.
WorkPart Files::positionPart() {
    Document& own = session_.ownDocument();
    return {.key = "position",
            .writer = [this, &own]() -> WorkPart::Writer {
                Bookmark place = session_.ownPlace();
                place.view.hideAnswers = place.view.hideAnswers && !session_.isPresenting();
                return [setup = own.snapshot(), place,
                        zoom = session_.showsOwn() ? session_.zoomedSquares() : std::nullopt] {
                    return writeLesson(
                        {.slides = {{.setup = *setup, .view = place.view, .step = place.step, .zoom = zoom}}});
                };
            },
            .read = [this, &own](const std::string& text, const Progress& progress) -> WorkPart::Restorer {
                const Slide slide =
                    isLesson(text) ? readLesson(text, kLongestSlideText, progress).slides.front()
                                   : Slide{.setup = setupFrom(readInput(text), 0, watchableSettings()), .view = {}};
                return [this, &own, slide](bool wasUnsaved) {
                    closeQueries();
                    own.reset(slide.setup);
                    if (wasUnsaved)
                        own.markUnsaved();
                    showPlaceOf(slide, session_);
                };
            },
            .name =
                [&own] {
                    return own.filePath().isEmpty()
                               ? Tr::tr("the position")
                               : Tr::tr("the position in %1").arg(QFileInfo(own.filePath()).fileName());
                },
            .isUnsaved = [&own] { return own.isModified(); },
            .save =
                [this](bool asksForName, const std::function<void()>& then) {
                    if (session_.showsOwn() || then)
                        save(asksForName, then);
                    else
                        session_.announce(Tr::tr("This is not your own position. Go back to that to save it."));
                },
            .oldSuffix = ".knightline"};
}

} // namespace knightline::ui
