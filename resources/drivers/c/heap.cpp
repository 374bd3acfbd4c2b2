// For a search in C++: every vector lies in memory that the driver watches.
#include "driver.h"

#include <exception>
#include <new>

void* operator new(std::size_t size) {
    return guesswork_allocate(size);
}

void operator delete(void* block) noexcept {
    guesswork_release(block);
}

void operator delete(void* block, std::size_t) noexcept {
    guesswork_release(block);
}

namespace {

void reportException() {
    try {
        if (std::current_exception())
            throw;
    } catch (const std::exception& error) {
        guesswork_fail("error", error.what());
    } catch (...) {
    }
    guesswork_fail("error", "an exception");
}

const std::terminate_handler replaced = std::set_terminate(reportException);

} // namespace
