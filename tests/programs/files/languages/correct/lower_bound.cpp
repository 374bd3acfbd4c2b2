class Solution {
    int search(const vector<long long>& nums, long long target) const {
        auto it = lower_bound(nums.begin(), nums.end(), target);
        return it != nums.end() && *it == target ? it - nums.begin() : -1;
    }
};
