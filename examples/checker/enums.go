package checker

import (
	"cmp"
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"
)

var componentCounts = map[uint32]int{
	gl.FLOAT: 1, gl.FLOAT_VEC2: 2, gl.FLOAT_VEC3: 3, gl.FLOAT_VEC4: 4, gl.FLOAT_MAT3: 9, gl.FLOAT_MAT4: 16,
}

var enumNames = map[int32]string{
	gl.ZERO:                  "ZERO",
	gl.ONE:                   "ONE",
	gl.TRIANGLES:             "TRIANGLES",
	gl.TRIANGLE_STRIP:        "TRIANGLE_STRIP",
	gl.TRIANGLE_FAN:          "TRIANGLE_FAN",
	gl.SRC_ALPHA:             "SRC_ALPHA",
	gl.ONE_MINUS_SRC_ALPHA:   "ONE_MINUS_SRC_ALPHA",
	gl.BLEND:                 "BLEND",
	gl.DEPTH_TEST:            "DEPTH_TEST",
	gl.CULL_FACE:             "CULL_FACE",
	gl.UNSIGNED_BYTE:         "UNSIGNED_BYTE",
	gl.UNSIGNED_SHORT:        "UNSIGNED_SHORT",
	gl.UNSIGNED_INT:          "UNSIGNED_INT",
	gl.FLOAT:                 "FLOAT",
	gl.DOUBLE:                "DOUBLE",
	gl.TEXTURE_MIN_FILTER:    "TEXTURE_MIN_FILTER",
	gl.TEXTURE_WRAP_S:        "TEXTURE_WRAP_S",
	gl.TEXTURE_WRAP_T:        "TEXTURE_WRAP_T",
	gl.NEAREST:               "NEAREST",
	gl.LINEAR:                "LINEAR",
	gl.NEAREST_MIPMAP_LINEAR: "NEAREST_MIPMAP_LINEAR",
	gl.LINEAR_MIPMAP_LINEAR:  "LINEAR_MIPMAP_LINEAR",
	gl.REPEAT:                "REPEAT",
	gl.CLAMP_TO_EDGE:         "CLAMP_TO_EDGE",
	gl.R8:                    "R8",
	gl.RGBA8:                 "RGBA8",
	gl.SRGB8_ALPHA8:          "SRGB8_ALPHA8",
	gl.INVALID_ENUM:          "INVALID_ENUM",
	gl.INVALID_VALUE:         "INVALID_VALUE",
	gl.INVALID_OPERATION:     "INVALID_OPERATION",
}

func formatEnum(value int32) string { return cmp.Or(enumNames[value], fmt.Sprintf("0x%04X", value)) }
