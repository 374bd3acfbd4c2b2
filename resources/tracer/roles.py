"""Tells from a variable's name what it holds."""
from __future__ import annotations

import re

# The first role with a word in the name wins.
ROLES = {
    "size": "n size len length count 长度 長度",
    "low": "low lo l left start first begin beg lower lb min imin from i 左 低 下界 下限 起 开始 開始",
    "high": "high hi h r right end last stop upper ub max imax to top j 右 高 上界 上限 终 終 结束 結束",
    "items": "items list lst alist arr array a nums numbers data seq sequence values xs elements "
             "haystack collection 列表 数组 陣列 數組 串列 序列 数列 數列 数据 資料 清單",
    "target": "target x key item value val v k t num number needle wanted goal elem element query "
              "目标 目標 值",
}


def role_of(variable: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", variable).lower().rstrip("0123456789").split("_")
    if len(words) > 1:
        words = [word for word in words if len(word) > 1]
    for role, names in ROLES.items():
        if any(name in words or (not name.isascii() and name in variable)
               for name in names.split()):
            return role
    return ""
