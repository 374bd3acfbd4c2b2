#pragma once

namespace guesswork {

class Look;
class SetupBar;
class Store;

/// Adds the choice of how likely each secret is, and the fields that go with each kind of odds.
void addOddsControls(SetupBar& bar, Store& store, const Look& look);

} // namespace guesswork
