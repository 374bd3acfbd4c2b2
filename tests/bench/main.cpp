#include <QApplication>

#include <benchmark/benchmark.h>
#include <iomanip>
#include <map>
#include <string>

namespace {

/// After the usual table, prints how many times faster each TOPIC/fast… is than TOPIC/plain.
class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration || run.iterations == 0)
                continue;
            Timing& timing = timings_[run.run_name.function_name];
            timing.seconds += run.real_accumulated_time;
            timing.iterations += static_cast<double>(run.iterations);
        }
    }

    void Finalize() override {
        std::ostream& out = GetOutputStream();
        out << "\nReal time of the plain way, over that of the fast way:\n";
        for (const auto& [name, fast] : timings_) {
            const std::size_t slash = name.rfind("/fast");
            const auto plain = timings_.find(name.substr(0, slash) + "/plain");
            if (slash == std::string::npos || plain == timings_.end())
                continue;
            out << std::right << std::setw(10) << std::fixed << std::setprecision(1)
                << plain->second.each() / fast.each() << "×  " << name << '\n';
        }
    }

private:
    struct Timing {
        double seconds = 0;
        double iterations = 0;

        double each() const { return seconds / iterations; }
    };

    std::map<std::string, Timing> timings_;
};

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    const QApplication application(argc, argv);
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
    return 0;
}
