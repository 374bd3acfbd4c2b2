#include "programs/confinement/child.h"

#include "base/failure.h"

// A page cannot start a process, so no Child is ever made.
namespace guesswork {

struct Child::Handles {};

Child::Child(Sandbox& /*sandbox*/, const Command& /*command*/, Outlet /*outlet*/) {
    refuseCall(whyNothingRuns());
}

Child::~Child() = default;

void Child::write(const QByteArray& /*bytes*/) {}

void Child::closeInput() {}

Child::Printed Child::read(std::chrono::microseconds /*patience*/) {
    return {};
}

std::optional<QString> Child::ending() {
    return {};
}

Child::Activity Child::activity() const {
    return {};
}

Child::Usage Child::usage() const {
    return {};
}

} // namespace guesswork
