// An empty Qt window for the page, against whose first frame Knightline's is measured.
#include <QApplication>
#include <QMainWindow>

extern "C" char* callService(const char* service, const char* arguments, const char* bytes, std::size_t count);

/// The page's scripts need it.
extern "C" [[gnu::used]] const char* handleBrowserEvent(const char* /*event*/, const char* /*detail*/) {
    return "[null]";
}

class EmptyWindow : public QMainWindow {
    void paintEvent(QPaintEvent* /*event*/) override { std::free(callService("showWindow", "[1, 1]", nullptr, 0)); }
};

// Both outlive main(), as the browser has the event loop.
int main(int argc, char** argv) {
    static int count = argc;
    [[maybe_unused]] static auto* const application = new QApplication(count, argv);
    static auto* const window = new EmptyWindow;
    window->showFullScreen();
}
